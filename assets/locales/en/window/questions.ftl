### Several questions in one project.

questions-question = Question
questions-add = Add a question…
questions-edit = Rename or remove this question…
questions-this = This question
questions-name = Its name
questions-name-hint = Such as Tone
questions-new-name = Name this question
questions-needs-name = Give the question a name.
questions-pick-column = Tick the column that the new question is about. It can be the same one again, to code it for something else.
questions-remove = Remove it
questions-remove-title = Remove “{ $name }”?
questions-remove-about =
    { $labels ->
        [0] Its classes go with it. This cannot be undone.
        [one] Its classes and its 1 label go with it. This cannot be undone.
       *[other] Its classes and its { $labels } labels go with it. This cannot be undone.
    }
