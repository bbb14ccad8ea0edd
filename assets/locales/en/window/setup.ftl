### Naming the classes of a new project.

setup-too-slow = The usual model would take { $time } to read this much here, so a quicker way is chosen.
setup-other-language = Many of your texts seem to be in { $language }, so Multilingual is chosen.
setup-relevant = Relevant
setup-not-relevant = Not relevant
setup-save-title = Save the project as
setup-title = What are your classes?
setup-documents =
    { $texts ->
        [one] You will sort { $texts } different text into them. You can change them later.
       *[other] You will sort { $texts } different texts into them. You can change them later.
    }
setup-empty-rows =
    { $rows ->
        [one] { $rows } row has no text, and will be kept without a label.
       *[other] { $rows } rows have no text, and will be kept without a label.
    }
setup-classes-found = Classes found in your file
setup-type-classes = Type a name for each
setup-so-far = { $classes } so far
setup-read-sample = Read a sample
setup-learn-from = Learn from the { $examples } labelled texts in { $file }
setup-saves-as = Saves as { $file }
setup-importing = Importing
setup-needs-classes = Name at least two classes.
setup-download-note = The model comes from huggingface.co. Your text stays here.
setup-start = Start
setup-start-and-download = Start and download { $megabytes } MB

setup-class-number = Class { $number }
setup-first-hint = For example: Complaint
setup-second-hint = For example: Praise
setup-add-another = Add another
setup-remove-class = Remove { $name }

setup-multi-label = A document can have several classes
setup-multi-label-about = As open survey answers often do.
setup-search = I am looking for a few relevant documents
setup-search-about = As in screening for a review: the likeliest come first.
setup-sought = The class to look for
setup-keywords = Words that they are likely to hold

setup-varied-sample = A varied sample
setup-each-unlike-others = each unlike the others
setup-leave-sample = Back to the choice of model
setup-choosing = Choosing…
setup-show-more = Show more

setup-also = Other columns that help to tell the class
setup-also-about = Such as the question asked, or who speaks. This cannot be changed later.
setup-also-values =
    { $more ->
        [0] { $examples }
       *[other] { $examples } and { $more } more
    }
setup-thin =
    { $others ->
        [0] “{ $name }” has fewer than { $fewest } examples in your file, too few to trust the machine with it.
        [one] “{ $name }” and 1 other class have fewer than { $fewest } examples in your file, too few to trust the machine with them.
       *[other] “{ $name }” and { $others } other classes have fewer than { $fewest } examples in your file, too few to trust the machine with them.
    }

setup-include = Include
setup-maybe = Maybe
setup-exclude = Exclude
setup-reasons = To record why you exclude, add a class for each reason. “Maybe” goes on to the full text, as “Include” does.
