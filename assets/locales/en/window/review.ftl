### A literature review.

review-criteria = Criteria
review-criteria-hint = What to include and what to exclude. They stay in sight as you screen.
review-add-criteria = Write them
review-edit-criteria = Edit
review-all-of-them = All of them
review-no-rows = There is no row to label: none has been kept for this question.
review-go-to-results = Go to Results

review-no-abstract = This record has no abstract.
review-doi = doi:{ $doi }
review-open-doi = Opens in your web browser
review-and-others = { $first } et al.
review-merged-from = Merged from { $records } records

review-title = Flow of records
review-diagram-as = PRISMA 2020 diagram as
review-save-diagram-title = Save the diagram as
review-diagram-name = { $project } PRISMA
review-duplicates = Duplicates
review-duplicates-about =
    { $duplicates ->
        [0] No record has been merged.
        [one] 1 record is merged with another.
       *[other] { $duplicates } records are merged with others.
    }
review-judge-doubts =
    { $doubts ->
        [one] Judge 1 possible duplicate
       *[other] Judge { $doubts } possible duplicates
    }
review-see-merged = See them
review-second-reviewer = A second reviewer
review-second-reviewer-about = They screen a file of their own, blind. Both votes are kept.
review-conflicts =
    { $conflicts ->
        [one] 1 conflict is unsettled, and counts as you voted.
       *[other] { $conflicts } conflicts are unsettled, and count as you voted.
    }
review-go-to-coders = Go to Coders
review-full-texts = Full texts
review-full-texts-about =
    { $awaiting ->
        [0] None is waiting.
        [one] 1 record that you kept is waiting for a decision on its full text.
       *[other] { $awaiting } records that you kept are waiting for a decision on their full texts.
    }
review-assess = Assess full texts

review-same-paper-title = Are these the same paper?
review-merged-title = Records that were merged
review-record = Row { $row }, { $file }
review-is-kept = This one is shown
review-part = Not the same paper
review-same-paper = Same paper
review-different-papers = Different papers
review-no-doubts = No pair is left to judge.
review-none-merged = No records are merged.
review-previous = Previous
review-next = Next
review-place = { $place } of { $count }
review-field-title = Title
review-field-authors = Authors
review-field-year = Year
review-field-journal = Journal
review-field-volume = Volume
review-field-issue = Issue
review-field-pages = Pages
review-field-doi = DOI
review-field-abstract = Abstract
