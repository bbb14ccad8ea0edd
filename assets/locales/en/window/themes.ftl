### Themes that the machine finds: as a first draft of the classes, and later.

themes-name = The theme’s name
themes-more-texts = More texts
themes-fewer-texts = Fewer texts
themes-suggest = Suggest classes…
themes-suggested = Suggested classes
themes-suggested-about = These are themes in your texts, found on this computer. Rename, merge or drop them. Sizes are rough.
themes-reading = Reading your texts
themes-from-word-counts = These go by wording alone, and the model finds better ones.
themes-download = Download it
themes-download-size = Download it ({ $megabytes } MB)
themes-merge-into = Merge into…
themes-drop = Drop
themes-fewer = Fewer themes
themes-more = More themes
themes-afresh-title = Start afresh?
themes-afresh-about = The texts are grouped anew, and your changes to these themes are lost.
themes-afresh = Start afresh
themes-use =
    { $classes ->
        [one] Use this class
       *[other] Use these { $classes } classes
    }

themes-missing = What am I missing?
themes-missing-about = These are themes among the rows that fit your classes worst, each with its share of those rows.
themes-new = Any new themes?
themes-new-about = These are far commoner in the rows that you added last than in the older ones.
themes-parts = Parts of “{ $name }”
themes-parts-about = If you split one off, you are asked again about the rows that you gave this class.
themes-looking = Looking for themes…
themes-none = None was found.
themes-mostly = Now mostly “{ $name }”
themes-add = Add as a class
themes-is-a-class = ✓ It is a class
