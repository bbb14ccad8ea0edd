### The Quality screen, and the figure and curve that Label shows too.

quality-overview = Overview
quality-class-by-class = Class by class
quality-doubtful-labels = Doubtful labels
quality-save-curve-title = Save the curve as
quality-curve-name = { $project } curve
quality-save-report-title = Save the report as
quality-report-name = { $project } report
quality-parts-of-quality = Parts of Quality
quality-search-title = How complete is the search?
quality-curve-as = Curve as
quality-save-report = Save report…

quality-evidence-check = The final check
quality-evidence-random = Random checks
quality-evidence-all = All labelled documents
quality-judge-by = Judge by
quality-each-class = Each class
quality-precision-title = Right when it says so
quality-precision = precision
quality-recall-title = Recognised
quality-recall = recall
quality-true-share = True share of the corpus
quality-interval = { LEVEL($confidence) } interval
quality-never-predicted = never said here
quality-never-given = did not turn up here
quality-absent =
    { $classes ->
        [one] { $classes } more class did not turn up.
       *[other] { $classes } more classes did not turn up.
    }
quality-nothing-to-judge = There is nothing to judge until two classes have an example.

quality-curve-accuracy = Accuracy+ against labels given
quality-curve-estimate = Estimated accuracy+ against labels given
quality-curve-share = Share labelled against labels given
quality-curve-finds = Documents found against labels given
quality-documents-read = Documents read
quality-axis-checked = Labels given. The last point is the final check
quality-axis-trained = Labels given. At ▲ the model was trained
quality-labels-given = Labels given
quality-point-finds = { $found } found in { $read } read
quality-point-band =
    { $labels ->
        [one] { PERCENT($value, decimals: 1) } ({ PERCENT($low) } to { PERCENT($high) }) at { $labels } label
       *[other] { PERCENT($value, decimals: 1) } ({ PERCENT($low) } to { PERCENT($high) }) at { $labels } labels
    }
quality-point =
    { $labels ->
        [one] { PERCENT($value, decimals: 1) } at { $labels } label
       *[other] { PERCENT($value, decimals: 1) } at { $labels } labels
    }

quality-doubts-about = A model trained without the document disagrees with you on these, most strongly first. Some are slips, and often the machine is the one that is wrong.
quality-doubts-trained = Labels that it was trained on are left out; turn its learning off to see those too.
quality-doubts-in-check = Finish the final check first: these would show you the machine’s guesses.
quality-doubt = Row { $row }, one of { $doubtful } disputed
quality-keep-mine = Keep mine
quality-change-to = Change to
quality-another-class = Another class
quality-pick-another-class = Another class…
quality-no-doubts = The machine disputes none of your labels that you have not reviewed.

quality-estimated-share-labelled-right = Estimated share labelled right
quality-accuracy-plus = accuracy+
quality-probably = probably { PERCENT($low) } to { PERCENT($high) }
quality-share-labelled-right = Share labelled right
quality-against-right-answers =
    { $others ->
        [0] against the right answers
       *[other] of the { $answered } rows with a right answer
    }
quality-all-put-aside = every row was put aside
quality-undecided-about = The check gives no figure until you have decided some of its rows.
quality-unsampled = Copies that it could not draw
quality-final-check = Final check
quality-of-rows-done =
    { $rows ->
        [one] of { $rows } row done
       *[other] of { $rows } rows done
    }
quality-check-interval = final check, { LEVEL($confidence) } interval
quality-found-so-far = Found so far
quality-in-read = in { $read } read
quality-recall-at-least = at least { $recall } of all (recall)
quality-share-labelled-so-far = Share labelled so far
quality-no-estimate = no estimate of quality yet

quality-size-all = All that are left, so none stays in doubt.
quality-margin = About ±{ $points } points.
quality-should-show = Should show { LEVEL($target) }.
quality-past-check = { $value } ({ $range }), out of date
quality-unfinished-check =
    { $rows ->
        [one]
            { $seen ->
                [one] no figure, since { $seen } of its { $rows } row was read
               *[other] no figure, since { $seen } of its { $rows } row were read
            }
       *[other]
            { $seen ->
                [one] no figure, since { $seen } of its { $rows } rows was read
               *[other] no figure, since { $seen } of its { $rows } rows were read
            }
    }
quality-target-met = ✓ The target of { LEVEL($target) } is met
quality-target-not-shown = The target of { LEVEL($target) } is not shown
quality-rows-checked = Rows checked
quality-machines-errors = Found wrong
quality-undecided = Put aside, counted both ways
quality-exact-interval = Exact { LEVEL($confidence) } interval
quality-check-about = This describes the labels that you would export now, and takes your own as right. Each class’s true share is under Class by class.
quality-check-progress =
    { $rows ->
        [one] { $seen } of { $rows } row done.
       *[other] { $seen } of { $rows } rows done.
    }
quality-stop-about = If you stop, your labels are kept but the check gives no figure.
quality-carry-on = Carry on
quality-stop-check = Stop the check
quality-check-offer = For a figure that you can publish. The model is frozen, and you label a fixed number of fresh random rows.
quality-rows-to-check = Rows to check
quality-check-size =
    { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }
quality-wider = Trying again must not make a target easier, so this interval will be a wider one of { LEVEL($confidence) }.
quality-stand-in = Your chosen model is not ready, so this would check word counts.
quality-begin-final-check = Begin the final check
quality-check-number = Check { $number }:

quality-matrix-of-check = confusion matrix: the final check
quality-matrix-of-random = confusion matrix: random checks
quality-matrix-of-all = confusion matrix: all labelled documents
quality-what-gets-mixed-up = What gets mixed up
quality-you-said = You said
quality-machine-said = Machine said
quality-times = Times
quality-more-mix-ups =
    { $pairs ->
        [one] { $pairs } more pair was mixed up, none more often than these.
       *[other] { $pairs } more pairs were mixed up, none more often than these.
    }
quality-no-mix-ups = The machine agreed with you on every one.

quality-stopping-test = Stopping test
quality-passed = ✓ Passed for { LEVEL($target) } recall
quality-not-passed = Not yet passed for { LEVEL($target) } recall
quality-read = Read
quality-not-screened = Not screened
quality-found-by-search = Found by the search
quality-found-untested = Found outside the test
quality-labelled-unread = Labelled as copies or in bulk
quality-still-unfound-at-most = Still unfound, at most
quality-least-recall = Recall, at least
quality-needs-find = needs a find
quality-stopping-about = The longer you read without a find, the fewer can be left. The recall and the number unfound hold with { LEVEL(0.95) } confidence. They are cautious, most of all when there are few to find.
quality-stopping-source = The hypergeometric test of Callaghan and Müller-Hansen (2020). Documents that you already knew are no part of it.

quality-target-recall = Target recall
quality-target = Target

quality-thin =
    { $classes ->
        [one] 1 class has fewer than { $fewest } examples, too few to trust the machine with it. Click it to find more.
       *[other] { $classes } classes have fewer than { $fewest } examples, too few to trust the machine with them. Click one to find more.
    }
quality-mix-ups = Mixed up most
quality-merge-or-define = Merge or define classes
quality-mixed-up = are mixed up in { $documents } of your labelled documents.
quality-merging-gains =
    { $points ->
        [0] Merging them would gain little.
        [one] Merging them would get about 1 more row in 100 right.
       *[other] Merging them would get about { $points } more rows in 100 right.
    }

quality-each-share-to =
    { $points ->
        [one] Each share to ±1 point
       *[other] Each share to ±{ $points } points
    }
quality-new-rows-alone = The estimate is for the { $rows } new rows alone. The others are locked.
quality-new-rows = Of the { $rows } new rows, about { PERCENT($value) } are right ({ PERCENT($low) } to { PERCENT($high) }).
quality-new-rows-unchecked = The { $rows } new rows have no figure of their own yet.

quality-left-to-read = Left to read, if you find no more
quality-for-recall = For { $recall } recall
quality-assured = Assured
quality-sample-is-sooner = A random sample of { $documents } would end the search sooner, because it counts all your finds.
quality-read-sample = Read a random sample
quality-back-to-likeliest = Go back to the likeliest first
