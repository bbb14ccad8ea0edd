### The rules of labelling: classes, checks, coders, import and export.
