### Reading documents, mail and web pages.

## Why a file has no documents.

page-is-only-frames = it only points to other files, which are usually in a folder beside it whose name ends in “_files”. Import the page in there, such as sheet001.htm, or open this file in Excel and save it as xlsx
page-has-no-table = it is a web page with no table in it. Export it again from where it came, or end its name in .html to read it as one document
page-has-no-text = it is a web page with no text of its own. Open it in a browser, and save it from there

## The most that is read.

limit-depth = 1,000 levels of nesting
limit-page = 2,000,000 drawing instructions on one page
file-kind-subtitles = subtitles
text-is-dropped = The column that has the text cannot be left out.
no-speakers = No speakers were found, so the text cannot be split into turns. A turn starts a line with a name and a colon, as in “Interviewer: How did it go?”. Split it into paragraphs instead.
