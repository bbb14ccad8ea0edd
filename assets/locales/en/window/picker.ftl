### Choosing a model and a strategy.

picker-model-and-strategy = Model and strategy
picker-ends-check = All your labels are kept, but a change ends the final check.
picker-labels-kept = All your labels are kept.
picker-apply-and-download = Apply and download { $megabytes } MB

picker-recipe-question = How should it read the texts?
picker-strategy-question = Which documents should it ask you about?
picker-advanced = Advanced
picker-strategy = Strategy
picker-name-and-term = { $name } ({ $term })
picker-classifier = Classifier
picker-pooling = Pooling
picker-mean-of-all-tokens = Mean of all tokens
picker-first-token = First token
picker-pooling-about = How a model sums up a text. The mean usually does better.
picker-tuning = Tuning
picker-tuning-off = Off: the model stays as it was published
picker-tuning-light = Light: its top two layers learn
picker-tuning-full = Full: all of it learns (adaptive tuning, for a graphics card)

picker-blends = Blends
picker-transformers = Transformers
picker-word-vectors = Word vectors
picker-word-counts-and-topics = Word counts and topics
picker-vectors-title = Choose a file of word2vec, GloVe or fastText
picker-representation = Representation
picker-named-model = A model by its name
picker-hub-name = The model’s name on huggingface.co
picker-hub-name-hint = owner/name, as on huggingface.co
picker-architectures = Any ALBERT, BERT, DistilBERT, GPT-2, ModernBERT, MPNet, RoBERTa or XLNet model. You are asked before it is downloaded.
picker-or-your-own = Or your own:
picker-by-name = By name
picker-from-folder = From a folder…
picker-vectors-file = Word vectors from a file…

picker-tuning-tick = Let the model learn from my labels too
picker-tuning-gains-little = Helps this model only with many classes.
picker-training-interval = A training run starts every { $labels } labels.
picker-nothing-to-train = This way of reading the texts has nothing to train.

picker-no-download = No download. Ready at once.
picker-downloaded = Already downloaded.
picker-download = { $megabytes } MB download.
picker-reads-in = Reads your texts in { $time }.
picker-disk = Needs about { $megabytes } MB of disk.
picker-training-time = Here each takes { $time }.
picker-training-times = Here each takes { $early } at 100 labels and { $late } at 500.
