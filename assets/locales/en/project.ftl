### The project file.
