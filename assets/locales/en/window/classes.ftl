### The dialog that edits the classes.

classes-teal = Teal
classes-orange = Orange
classes-blue = Blue
classes-pink = Pink
classes-olive = Olive
classes-purple = Purple
classes-red = Red
classes-sky = Sky
classes-brown = Brown
classes-grey = Grey

classes-name = Name
classes-new-name = Name of the new class
classes-key = Key
classes-definition = Definition
classes-definition-hint = What belongs here, and what does not
classes-colour = Colour
classes-will-revisit = Earlier rows that seem to fit will be shown again.
classes-save = Save
classes-add-it = Add it
classes-merge-target = The class to merge it into
classes-merge-it-into = Merge it into…
classes-merge = Merge
classes-delete-takes-off =
    { $rows ->
        [one] Deleting it takes it off { $rows } row.
       *[other] Deleting it takes it off { $rows } rows.
    }
classes-delete-unlabels =
    { $rows ->
        [one] Deleting it unlabels { $rows } row.
       *[other] Deleting it unlabels { $rows } rows.
    }
classes-delete-class = Delete the class

classes-classes = Classes
classes-add-class = Add a class
classes-about = Labels follow their class, and every change can be undone.

classes-find-more = Find more
classes-find-title = Find more of “{ $name }”
classes-find-about =
    { $labels ->
        [0] It has no example yet, so these are likeliest by its name and definition. Tick those that belong. The rest stay unlabelled.
        [one] It has 1 example so far, and these are the likeliest others. Tick those that belong. The rest stay unlabelled.
       *[other] It has { $labels } examples so far, and these are the likeliest others. Tick those that belong. The rest stay unlabelled.
    }
classes-find-context = { $name }: { $value }
classes-find-also = Its other classes:
classes-find-none-left = There are no more rows to show.
classes-find-done =
    { $ticked ->
        [0] Done
       *[other] Label and close
    }
classes-find-next =
    { $ticked ->
        [0] None of these: show more
       *[other] Label { $ticked } and show more
    }

classes-code = Code
classes-heading = Heading
classes-heading-about = to count it with others
classes-part-name = A part to split off
classes-split = Split off
classes-split-about = You are asked again about the rows that you gave this class.
classes-suggest-parts = Suggest…
classes-import = Import a codebook…
classes-import-title = Open a codebook or a project
classes-codebooks = Codebooks and projects
classes-save-codebook = Export the codebook…
classes-save-title = Save the codebook as
classes-codebook-name = { $project } codebook
