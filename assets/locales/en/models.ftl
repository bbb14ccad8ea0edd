### Downloading, running and training models.

cancelled = Cancelled.
hub-unreachable = Could not download { $model }: { $host } cannot be reached, or the connection broke. Check that you are online and try again, or use word counts, which need no download. Where the network forbids it, Settings can take the model from a folder.
no-such-model = There is no public model called { $model }, and no folder of that name. Check the spelling; a model's name has the form owner/name.
download-failed = Could not download { $model }: { $reason }. Try again later, or choose another model.
download-refused = Could not download { $model }: { $host } refused. The model may be restricted, or your network may forbid it. Choose another model, or let Settings take this one from a folder.
download-not-saved = Could not save the model { $model } in { $folder }: { $reason }. Put that right and try again, or use word counts, which need no download.
model-file-missing = { $model } has no { $file }. A model needs config.json, tokenizer.json, and either model.safetensors or pytorch_model.bin.
unsupported-model = { $model } is a “{ $architecture }” model. Tagalong reads ALBERT, BERT, DistilBERT, GPT-2, ModernBERT, MPNet, RoBERTa and XLNet.
unusual-model = { $model } has a setting that Tagalong cannot follow ({ $setting }). Choose another model.
bad-model-file = The model file { $path } cannot be used: { $reason }. Replace it, or choose another model.
unfit-weights = The model file { $path } cannot be used: it does not hold the model that config.json describes. Replace it, or choose another model. Technical detail: { $detail }
cache-unusable = Could not use the cache { $path }: { $reason }. Put that right and try again. Tagalong’s own files there are safe to delete.
other-model = That folder holds { $found }, not { $wanted }.
unknown-weights = The weights in that folder are not those that Tagalong knows for { $wanted }. Check that you took model.safetensors from that model’s page. To use another model’s folder, choose it under Model and strategy.
storage-failed = Could not change { $path }: { $reason }. Put that right and try again.
inference-failed = The model failed while reading the text. Try again, or choose another model. Technical detail: { $reason }
untunable = { $why } Choose another model, or another way of learning.
training-out-of-memory = Training needs about { NUMBER($needed, minimumFractionDigits: 1) } GB of memory, and { NUMBER($free, minimumFractionDigits: 1) } GB is free. Close other programs, or choose a smaller model or light tuning.
training-diverged = Training went astray and gave no usable model. Choose another model, or another way of learning.
training-failed = Training failed. Try again, or choose another model or way of learning. Technical detail: { $reason }

## Why a download failed.

hub-lacks-file = it has no { $file }
hub-file-differs = { $file } did not arrive as it was published, so it was thrown away
hub-busy = the server is busy or out of order
hub-makes-no-sense = the answer did not come from a server of models, as happens when a network wants you to sign in first
hub-not-set-up = no connection could be set up with this computer’s network settings

## Why a model’s file or the cache cannot be used, or a network failed.

file-damaged = it is damaged, or in a form that Tagalong does not read
cache-closed = it cannot be opened for writing
model-heads-uneven = its heads do not divide its width
model-embeddings-width = its embeddings are not as wide as config.json says
model-last-layer-only = only its last layer can be read
model-depth =
    it has only { $depth ->
        [one] { $depth } layer
       *[other] { $depth } layers
    }
model-not-weights = it is not a dictionary of weights
model-besides-weights = it holds something besides weights
model-cut-short = it is cut short
model-weight-gaps = a weight is stored with gaps
model-unknown-token = its tokenizer gave a token that it has no vector for
model-no-room = it leaves no room for text
model-gave-nan = it gave a value that is not a number
word-vectors-nan = it holds a value that is not a number
word-vectors-format = it is not in a format of word2vec, GloVe or fastText
word-vectors-compressed = it is a compressed fastText model; use its .bin or .vec
model-lacks-setting = it gives no { $setting }
word-vectors-bad-line = line { $line } is not a word and { $width } numbers

## Why a network cannot be trained.

untunable-kimcnn = KimCNN reads word vectors, not a transformer.
untunable-family = Only ALBERT, BERT, DistilBERT, MPNet and RoBERTa models can be trained.
untunable-albert = ALBERT repeats one layer, so it has no top layers to tune apart.
weights-not-float32 = the weights are not float32
weight-without-gradient = a weight got no gradient

## Why the GPU is not used.

gpu-not-built = this build of Tagalong has no GPU support
gpu-stopped = its software stopped, as it does on any macOS before version 15
gpu-disagrees = its vectors differ from the processor's

## What can stop a fit or a simulation.

svm-too-many-labels = The SVM takes at most { $limit } labels and this project has { $labels }. Choose the ridge classifier, which has no such limit.
svm-too-many-classes = The SVM takes at most { $limit } classes and this project has labels for { $classes }. Choose the ridge classifier, which has no such limit.
classifier-failed = The classifier could not be trained. Try another model or classifier. Technical detail: { $reason }
budget-below-start =
    A budget of { $budget } is less than the { $start ->
        [one] { $start } label
       *[other] { $start } labels
    } that this protocol starts with. Raise the budget.
fine-tuning = { $cause }
