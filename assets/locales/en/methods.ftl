### The recipes, representations, classifiers and strategies.
