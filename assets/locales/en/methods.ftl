### The recipes, representations, classifiers and strategies.

method-with-classifier = { $representation }, { $classifier }
method-first-token = { $representation } (first token)
method-lightly-tuned = { $model }, lightly tuned
method-fully-tuned = { $model }, fully tuned

## Choices that cannot be used

not-in-catalogue =
    { $kind ->
        [recipe] There is no recipe “{ $id }”. Choose from: { $known }.
        [classifier] There is no classifier “{ $id }”. Choose from: { $known }.
        [strategy] There is no strategy “{ $id }”. Choose from: { $known }.
        [representation] There is no representation “{ $id }”. Choose from: { $known }, a model's owner/name or folder, or a file of word vectors.
       *[model] There is no model “{ $id }”. Choose from: { $known }.
    }
no-model-there = There is no model at { $path }. Choose the model again.
not-a-single-model = { $name } is not a single model. Name one, such as e5-small-v2 or roberta-base.
classifier-needs-one-class = { $classifier } cannot give a document several classes. Choose the ridge classifier.
strategy-needs-one-class = The strategy { $strategy } takes each document to have one class. Choose uncertainty sampling.
network-takes-no-tuning = That classifier trains its own network, so tuning must be off.
network-takes-no-committee = A committee would need five networks. Choose another strategy or classifier.
kimcnn-needs-word-vectors = KimCNN reads word vectors. Choose word2vec, GloVe, fastText or a file of them.
finetune-needs-bert = Fine-tuning needs one transformer of the BERT family, such as distilroberta-base.
light-tuning-needs-bert = Light tuning needs a transformer of the BERT family, other than ALBERT. Choose one, or turn tuning off.
full-tuning-needs-bert = Tuning needs a transformer of the BERT family. Choose one, or turn tuning off.

## Running a method

downloading-model = Downloading the model { $name }. This happens once.
downloading-model-of-size = Downloading the model { $name } ({ $megabytes } MB). This happens once.
cache-was-damaged = The cache of vectors was damaged, so the texts are being read again.
rows-left-out = Rows left out for lack of a text or a right answer: { $rows }.
nothing-to-find = The protocol screening needs the class to look for: add --find CLASS.
too-few-to-hold-out = With fewer than ten rows, none can be held out to score on. Add --test FILE.
too-few-to-compare = Methods cannot be compared: it takes { $needed } labelled documents, of at least two classes.
wrong-number-of-methods = Methods cannot be compared: it takes 1 to { $most } methods.
internal-fault = Tagalong hit a fault of its own. Your labels are saved; close the project and open it again. Technical detail: { $reason }

# Each entry has a name, a plain sentence on when to choose it, and the literature's term for it.

## Recipes

entry-recommended = Recommended
entry-recommended-about = Understands meaning as well as wording, so it needs the fewest labels. For English.
entry-recommended-term = E5 small, MiniLM and TF-IDF, ridge
entry-quick = Quick
entry-quick-about = One model fewer, for searches and for very many texts. For English.
entry-quick-term = E5 small and TF-IDF, ridge

entry-thorough = Thorough
entry-thorough-about = Uses a large model. Better on opinions, and much slower. For English.
entry-thorough-term = E5 small, RoBERTa and TF-IDF, ridge

entry-multilingual = Multilingual
entry-multilingual-about = Understands meaning in about fifty languages, and in a mixture of them.
entry-multilingual-term = multilingual MiniLM and TF-IDF, ridge

entry-words = Word counts
entry-words-about = Goes by wording alone. Works in any language, but needs more labels.
entry-words-term = TF-IDF, ridge

entry-paper = As published
entry-paper-about = The method of Lu and Mac Namee (2020), for work that must follow it. For English.
entry-paper-term = RoBERTa, linear SVM


## Classifiers and strategies

entry-ridge = Ridge
entry-ridge-about = Quick and accurate with any number of labels.
entry-ridge-term = ridge regression

entry-svm = Support vector machine
entry-svm-about = As in the published method. Slower, and takes up to 3,000 labels.
entry-svm-term = linear SVM, one against one

entry-linear-svm = Quick support vector machine
entry-linear-svm-about = As in Schröder, Niekler and Potthast (2022). Suits word counts, and any number of labels.
entry-linear-svm-term = linear SVM, one against the rest

entry-finetune = Fine-tuned transformer
entry-finetune-about = Trains the whole model to classify. For short texts, and slow without a graphics card.
entry-finetune-term = the transformer itself, fine-tuned

entry-kimcnn = Small neural network
entry-kimcnn-about = Finds telling phrases among word vectors. Quick, but needs many labels.
entry-kimcnn-term = a convolutional network (KimCNN)

entry-balanced = Where examples are few
entry-balanced-about = Doubtful ones, above all of small classes.
entry-balanced-term = class-balanced uncertainty sampling
entry-uncertainty = The ones it is least sure of
entry-uncertainty-about = As in the published method.
entry-uncertainty-term = uncertainty sampling

entry-random = Any, at random
entry-random-about = Slower to learn. Useful as a baseline.
entry-random-term = random sampling

entry-breaking-ties = The closest calls
entry-breaking-ties-about = Where two classes are about as likely. A good choice with many classes.
entry-breaking-ties-term = breaking ties

entry-least-confidence = The weakest guesses
entry-least-confidence-about = Where even the likeliest class is unlikely. Try it if many texts fit no class well.
entry-least-confidence-term = least confidence

entry-entropy = The most open ones
entry-entropy-about = Where many classes are in the running. The usual baseline in research; best with few classes.
entry-entropy-term = prediction entropy

entry-density = Doubtful and typical
entry-density-about = Passes over odd texts. Try it if you are often asked about junk.
entry-density-term = information density

entry-committee = The most disputed
entry-committee-about = Five models vote, and you settle their splits. Slower; try it when labels are very few.
entry-committee-term = query by committee

entry-egal = Unlike any so far
entry-egal-about = Typical texts from parts you have not seen. For exploring, since it ignores your classes.
entry-egal-term = exploration-guided active learning (EGAL)

entry-contrastive = Odd ones out
entry-contrastive-about = Texts that it labels unlike their nearest neighbours. Try it when small differences decide the class.
entry-contrastive-term = contrastive active learning


## Representations

entry-sentence-blend = E5 small and MiniLM with word counts
entry-sentence-blend-about = Two small models of English sentences, together with word counts.
entry-sentence-blend-term = layers 10 and 12, the last layer, TF-IDF
entry-e5-blend = E5 small with word counts
entry-e5-blend-about = Two layers of a small English model, together with word counts.
entry-e5-blend-term = layers 10 and 12, TF-IDF

entry-thorough-blend = E5 small and RoBERTa with word counts
entry-thorough-blend-about = A small and a large English model, together with word counts.
entry-thorough-blend-term = layers 10 and 12, layer 8, TF-IDF

entry-multilingual-blend = Multilingual MiniLM with word counts
entry-multilingual-blend-about = Two layers of a small model of about fifty languages, together with word counts.
entry-multilingual-blend-term = layers 10 and 12, TF-IDF

entry-tfidf = Word counts
entry-tfidf-about = Words and pairs of words, in any script.
entry-tfidf-term = TF-IDF

entry-tfidf-paper = Counts of common stems
entry-tfidf-paper-about = The baseline of Lu and Mac Namee (2020). For English, and a thousand texts or more.
entry-tfidf-paper-term = TF-IDF of Porter stems

entry-tfidf-ngrams = Counts of words and pairs
entry-tfidf-ngrams-about = The baseline of Schröder, Niekler and Potthast (2022). For languages written with spaces.
entry-tfidf-ngrams-term = TF-IDF of the 50,000 commonest 1–2-grams

entry-lda = Topics
entry-lda-about = Finds 300 topics in your texts. A baseline for long English texts; poor on short ones.
entry-lda-term = latent Dirichlet allocation with 300 topics


## Models

entry-e5-small-v2 = E5 small
entry-e5-small-v2-about = A small, quick model of English sentences.
entry-e5-small-v2-term = intfloat/e5-small-v2

entry-roberta-base = RoBERTa
entry-roberta-base-about = A large model of English, and the best in Lu and Mac Namee's study.
entry-roberta-base-term = FacebookAI/roberta-base

entry-bert-base-uncased = BERT
entry-bert-base-uncased-about = The original large model of English.
entry-bert-base-uncased-term = google-bert/bert-base-uncased

entry-distilroberta-base = DistilRoBERTa
entry-distilroberta-base-about = Nearly as good as RoBERTa, in half the time.
entry-distilroberta-base-term = distilbert/distilroberta-base

entry-distilbert-base-uncased = DistilBERT
entry-distilbert-base-uncased-about = Nearly as good as BERT, in half the time.
entry-distilbert-base-uncased-term = distilbert/distilbert-base-uncased

entry-albert-base-v2 = ALBERT
entry-albert-base-v2-about = A small download, but as slow as BERT. For comparisons with published work.
entry-albert-base-v2-term = albert/albert-base-v2

entry-gpt2 = GPT-2
entry-gpt2-about = Reads English from left to right only. For comparisons with published work.
entry-gpt2-term = openai-community/gpt2

entry-xlnet-base-cased = XLNet
entry-xlnet-base-cased-about = A large model of English, second to RoBERTa in Lu and Mac Namee's study.
entry-xlnet-base-cased-term = xlnet/xlnet-base-cased

entry-all-mpnet-base-v2 = MPNet
entry-all-mpnet-base-v2-about = A large model of English sentences. Good when the classes are many topics or requests.
entry-all-mpnet-base-v2-term = sentence-transformers/all-mpnet-base-v2

entry-all-MiniLM-L6-v2 = MiniLM
entry-all-MiniLM-L6-v2-about = The quickest model of English. Good for topics, weak on opinions.
entry-all-MiniLM-L6-v2-term = sentence-transformers/all-MiniLM-L6-v2

entry-paraphrase-multilingual-MiniLM-L12-v2 = Multilingual MiniLM
entry-paraphrase-multilingual-MiniLM-L12-v2-about = A small model of about fifty languages.
entry-paraphrase-multilingual-MiniLM-L12-v2-term = sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2

entry-glove = GloVe
entry-glove-about = The mean of English words' vectors. Quick on any corpus, but blind to word order.
entry-glove-term = stanfordnlp/glove

entry-word2vec = word2vec
entry-word2vec-about = Like GloVe, with three million words and names from news. A third party's copy of Google's vectors.
entry-word2vec-term = LoganKilpatrick/GoogleNews-vectors-negative300

entry-fasttext = fastText
entry-fasttext-about = Like GloVe, but builds unknown words from their parts. For English with many misspellings.
entry-fasttext-term = facebook/fasttext-en-vectors
