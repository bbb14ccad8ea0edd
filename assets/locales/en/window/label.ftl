### The Label screen.

label-history = History
label-keep-as-it-is = Keep as it is
label-decide-later = Decide later

label-aids-title = Context and highlights
label-words-to-highlight = Words to highlight
label-highlight-hint = refund, money back
label-highlight-about = Put commas between them. The start of a word is enough.
label-context-columns = Columns to show above the text
label-aids-about = These are for your eyes. The machine reads only the text.

label-progress = Rows labelled
label-assignment = A colleague has asked you to label these on your own, to see how far you agree. Each label is saved as you give it. When you are done, send this file back:

label-it-was = It was { $label }
label-check-complete = The final check is complete
label-check-complete-about = If you label more, the model will change and this check will be out of date.
label-see-result = See the result
label-only-parked = Only the ones you put aside are left
label-decide-or-leave = Decide them now, or export them as not screened.
label-decide-or-predict = Decide them now, or export and let the machine label them.
label-finished = Every document is labelled
label-finished-about = There is nothing left to ask you about.
label-send-back = Thank you. Send this file back to your colleague.
label-decide-now = Decide { $documents } now
label-choosing-next-documents = Choosing the next documents…

label-would-say = It would say { $label }
label-sure = { PERCENT($confidence) } sure
label-neighbours = The closest that were labelled so:
label-aids = Context and highlights…
label-hide-guess = Hide the guess
label-machines-guess = The machine’s guess

label-known-title = Do you already know any?
label-known-about = Even one document that is “{ $name }” gives the search a head start. These stay out of the stopping test.
label-words-from-document = Words from a document
label-known-hint = A title, or a few words from it
label-look-up = Look up
label-marked = ✓ Marked
label-mark-it = Mark it
label-known-no-match = No document has all of those words.
label-start-reading = Start reading
label-start-reading-without-any = Start reading without any

label-rows-read =
    { $rows ->
        [one] { $labelled } of { $rows } row read
       *[other] { $labelled } of { $rows } rows read
    }
label-rows-labelled =
    { $rows ->
        [one] { $labelled } of { $rows } row labelled
       *[other] { $labelled } of { $rows } rows labelled
    }

label-model-loading = Getting the model ready…
label-model-absent = The model is not on this computer
label-model-downloading = Downloading the model
label-model-encoding = The model is reading your texts
label-model-paused = The model is paused
label-model-failed = The model is not ready
label-model-ready = The model is ready
label-on-gpu = On the graphics card
label-on-cpu = On the processor
label-go-on = You can label meanwhile
label-time-left = { $doing }: { $time } left
label-change-method = Change the model or strategy
label-pause = Pause
label-fetch-model = Word counts stand in until you fetch { $model } from huggingface.co.
label-download = Download
label-download-size = Download { $megabytes } MB
label-stand-in = Word counts stand in for it.
label-gpu-failed = The graphics card could not be used, so the processor took over. Technical detail: { $reason }

label-outdated-checks =
    { $checks ->
        [one] { $checks } random check is older than your newest class, so the estimate may be off.
       *[other] { $checks } random checks are older than your newest class, so the estimate may be off.
    }
label-look-again = Look again
label-go-to-final-check = Go to the final check
label-go-to-quality = Go to Quality
label-check-outdated = Your final check is out of date.
label-edit-classes = Edit classes…
label-row-alone = Row { $row } only, not its copies
label-more-copies = { $rows } more with the same text
label-more-in-bulk = { $rows } more in bulk
label-edit-keywords = Edit keywords
label-keywords-title = Keywords
label-decide-parked = Decide { $documents } put aside

label-rereading = Rereading
label-learning = Learning
label-meanwhile = { $doing }. You can label meanwhile
label-training-failed = { $reason } The model is as it was.
label-trained =
    { $labels ->
        [one] ▲ Learnt from { $labels } label.
       *[other] ▲ Learnt from { $labels } labels.
    }
label-training-due = Training is due.
label-first-training =
    { $labels ->
        [one] Its first training is in { $labels } label.
       *[other] Its first training is in { $labels } labels.
    }
label-next-training =
    { $labels ->
        [one] Again in { $labels } label.
       *[other] Again in { $labels } labels.
    }
label-begin = Begin
label-second-looks =
    { $checks ->
        [one] A slip lowers the estimate, and 1 random check is worth a second look.
       *[other] A slip lowers the estimate, and { $checks } random checks are worth a second look.
    }
label-by-names = (going by the names of the classes)
label-locked = These labels are locked
label-locked-about = They stay as you handed them in. When you add more rows, you are asked only about those.
label-add-next-file = Add the next file…
