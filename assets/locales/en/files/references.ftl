### Reading and writing references.

file-mistake-in-line = there is a mistake in the reference at line { $line }
file-has-no-references = there is no reference in it. If it holds something else, change the ending of its name to .txt or .csv

not-references = RIS is for references, and these rows have no column “title”. Choose another format.
