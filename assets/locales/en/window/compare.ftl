### The Compare screen.

compare-save-title = Save the curves as
compare-file-name = { $project } curves
compare-title = Which method works best here?
compare-curves-as = Curves as
compare-own-labels =
    { $documents ->
        [one] This uses only the { $documents } document that you labelled. They are a biased sample, mostly picked for being hard for your present method, so trust only large differences.
       *[other] This uses only the { $documents } documents that you labelled. They are a biased sample, mostly picked for being hard for your present method, so trust only large differences.
    }
compare-chart = Each method’s accuracy+ against labels given
compare-caption =
    { $runs ->
        [one]
            { $documents ->
                [one] Accuracy+ against labels given: mean and spread of { $runs } run on { $documents } document
               *[other] Accuracy+ against labels given: mean and spread of { $runs } run on { $documents } documents
            }
       *[other]
            { $documents ->
                [one] Accuracy+ against labels given: mean and spread of { $runs } runs on { $documents } document
               *[other] Accuracy+ against labels given: mean and spread of { $runs } runs on { $documents } documents
            }
    }
compare-how =
    { $documents ->
        [one] Tick some models and strategies. Each then labels { $documents } document whose answer is known, as if you were answering, and you see which learns soonest. Your labels do not change.
       *[other] Tick some models and strategies. Each then labels { $documents } documents whose answers are known, as if you were answering, and you see which learns soonest. Your labels do not change.
    }
compare-label-more-first = Label a little more first
compare-too-few =
    { $needed ->
        [one] Comparing methods takes { $needed } document whose label is known, and this project has { $documents }.
       *[other] Comparing methods takes { $needed } documents whose labels are known, and this project has { $documents }.
    }
compare-go-on-labelling = Go on labelling

compare-yours = Yours: { $model }
compare-yours-tuned = Yours: { $model }, tuned
compare-what-to-compare = What to compare
compare-models = Models
compare-advanced-models = Advanced models
compare-with-classifier = Each with your classifier: { $classifier }.
compare-strategies = Strategies
compare-advanced-strategies = Advanced strategies
compare-labels-field = Labels in a run
compare-labels =
    { $labels ->
        [one] { $labels } label
       *[other] { $labels } labels
    }
compare-runs-field = Runs of each method
compare-runs =
    { $runs ->
        [one] { $runs } run
       *[other] { $runs } runs
    }
compare-too-many =
    { $methods ->
        [one] That makes { $methods } method. Tick { $most } or fewer.
       *[other] That makes { $methods } methods. Tick { $most } or fewer.
    }
compare-tick-two = Tick enough to make two methods.
compare-downloads = This downloads { $megabytes } MB from huggingface.co.
compare-replaces = This replaces the comparison that is showing.
compare-replace-title = Replace the comparison?
compare-replace-about = A project keeps one comparison, so the curves and figures that are showing will be lost. To keep them, cancel and save them first.
compare-replace = Replace it
compare-run =
    { $methods ->
        [one] Run { $methods } method
       *[other] Run { $methods } methods
    }

compare-downloading = Downloading { $model }
compare-comparing = Comparing
compare-encoding = Reading the texts for { $model }
compare-resume-and-download = Resume and download { $megabytes } MB
compare-retry-and-download = Try again and download { $megabytes } MB
compare-stopped = Stopped at { PERCENT($share) }.
compare-not-all-could-run = Not all could run.

compare-adopted-later = This project now uses that method, once you download its model. All your labels are kept.
compare-adopted = This project now uses that method. All your labels are kept.
compare-clear-winner = { $model }, asking about { $strategy }, learns soonest.
compare-narrow-winner = { $model }, asking about { $strategy }, is ahead, but by no more than chance could give.
compare-ends-check = A change ends your final check.
compare-use-winner = Use the winner
compare-rank = Rank
compare-model-and-strategy = Model and strategy
compare-mean-accuracy = Mean accuracy+
compare-aulc = AULC
compare-at-labels =
    { $labels ->
        [one] At { $labels } label
       *[other] At { $labels } labels
    }
compare-mean-rank = Mean rank
compare-use-named = Use { $model }, { $strategy }
compare-use = Use
compare-not-finished = Not finished
