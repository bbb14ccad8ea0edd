### Reading and writing the person's files.
