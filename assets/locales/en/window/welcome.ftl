### The first screen.

welcome-folder-title = Choose a folder of documents
welcome-tagalong = Tagalong
welcome-tagline = Label a few hundred documents. It labels the rest, and tells you how well.
welcome-opening = Opening…
welcome-drop-file-here = Drop a file here
welcome-formats = Excel, CSV, SPSS, JSON, references, mail, a folder of documents, or a project
welcome-choose-file = Choose a file…
welcome-folder = A folder…
welcome-try-sample = Try the sample
welcome-carry-on-with = Carry on with
welcome-privacy = Your text never leaves this computer.
welcome-settings = Settings
