// Generated from Rust: UPDATE_TYPES=1 scripts/test rewrites it.

export type Activity = { model: string,
/**
 * How far its download has got, or its reading of the texts.
 */
downloading: number | null, encoding: number | null, };

export type Agreement = {
/**
 * Each with the number of documents that they labelled.
 */
colleagues: Array<[string, number]>,
/**
 * Those labelled by two coders or more.
 */
documents: number, alpha: number | null,
/**
 * For each class, alpha for whether a document is in it.
 */
byClass: Array<number | null>, pairs: Array<CoderPair>,
/**
 * The first few of those not yet settled.
 */
disputes: Array<Dispute>, disputed: number, settled: number,
/**
 * Documents that only colleagues have labelled.
 */
onlyTheirs: number, };

export type AppEvent = { "type": "project" } & ProjectView | { "type": "progress", share: number, };

export type Chart = { svg: string, shows: Measure,
/**
 * For the page's tooltip.
 */
points: Array<ChartPoint>,
/**
 * The labels at which a newly trained network took over.
 */
marks: Array<number>, };

export type ChartPoint = { x: number, y: number, labels: number, value: number, band: [number, number] | null, };

export type CheckResult = { accuracyPlus: Interval,
/**
 * Each class's share of the corpus.
 */
shares: Array<Interval>, wrong: number, undecided: number, };

export type CheckState = "running" | "current" | "outOfDate" | "unfinished";

export type CheckView = { number: number, date: string, state: CheckState, rows: number, seen: number,
/**
 * That of its intervals.
 */
confidence: number, result: CheckResult | null, };

export type Choice = { id: string, name: string, about: string, term: string, };

export type Choices = { recipes: Array<RecipeChoice>, representations: Array<RepresentationChoice>, classifiers: Array<Choice>, strategies: Array<Choice>,
/**
 * The classifiers and strategies that allow a document several classes.
 */
forSeveral: Array<string>,
/**
 * The classifiers that are networks, each with its usual model.
 */
networks: Array<[string, string]>,
/**
 * Whether a GPU would encode, for which there is no forecast.
 */
gpu: boolean, };

export type Chore = { "type": "removeModel", model: string, } | { "type": "copyModel", model: string, folder: string, } | { "type": "adoptModel", model: string, folder: string, } | { "type": "clearCache" } | { "type": "useGpu", wanted: boolean, };

export type ClassChange = { "type": "add", name: string, definition: string, } | { "type": "change", class: number, name: string, key: string, colour: number, definition: string, } | { "type": "merge", from: number, into: number, } | { "type": "delete", class: number, };

export type ClassScore = { agreed: number, given: number, predicted: number, };

export type ClassView = { name: string, key: string, colour: number, definition: string, labels: number, };

export type CoderPair = { coders: [number, number], documents: number, agreed: number, kappa: number | null, };

export type CompareView = { material: Material, standings: Standings | null,
/**
 * With no text but numbers, so the page can put it straight into the document.
 */
svg: string,
/**
 * While it runs.
 */
activity: Activity | null,
/**
 * Why it stopped, if not for the person.
 */
failure: string | null, };

export type Confusion = { evidence: Evidence,
/**
 * What that is, and how far it can be trusted.
 */
note: string, classes: Array<ClassScore>,
/**
 * The person's class, the machine's, and how often, for the pairs that occur. With several
 * classes a document, a mix-up is a class that the machine missed beside one that it added.
 */
cells: Array<[number, number, number]>, };

export type Contest = { methods: Array<MethodChoice>, runs: number,
/**
 * The most labels that a run gives.
 */
labels: number, };

export type Cost = {
/**
 * Each model that is not here, with its megabytes.
 */
downloads: Array<[string, number]>,
/**
 * To encode the corpus from scratch, on the CPU.
 */
seconds: number | null, };

export type CourseChoice = {
/**
 * A tuning's, or a classifier's.
 */
id: string,
/**
 * On the CPU, for a lesson of 100 labels and one of 500.
 */
seconds: [number, number] | null, megabytes: number | null, };

export type Dispute = {
/**
 * From 1.
 */
row: number, text: string, note: string | null,
/**
 * Each coder who labelled it, with their label.
 */
labels: Array<[number, Array<number>]>, };

export type DocumentView = { why: Why,
/**
 * If it is being asked about again: its label, and the classes that are newer than that.
 */
earlier: [Array<number>, Array<number>] | null,
/**
 * From 1.
 */
row: number, text: string,
/**
 * The text is longer than what is shown.
 */
cut: boolean,
/**
 * The rows that have this text, itself included. None do if it has no text.
 */
copies: number,
/**
 * The chosen columns' names and cells.
 */
context: Array<[string, string]>, note: string, };

export type Doubt = {
/**
 * From 1.
 */
row: number, text: string, given: Array<number>, suggested: Array<number>, };

export type Evidence = "finalCheck" | "randomChecks" | "allLabels";

export type ExportOptions = {
/**
 * The start of the new columns' names.
 */
prefix: string | null,
/**
 * No byte-order mark, and no guard on cells that a spreadsheet would run.
 */
exact: boolean,
/**
 * The person has agreed to overwrite the file that was imported.
 */
replaceInput: boolean, only: Only, };

export type Family = "blend" | "transformer" | "vectors" | "counts";

export type Find = { class: string,
/**
 * Words that such documents are likely to hold. May be empty.
 */
keywords: string, };

export type Frame = { width: number, height: number, line: [number, number, number], grid: [number, number, number], text: [number, number, number], };

export type FullRow = {
/**
 * From 1.
 */
row: number, text: string,
/**
 * The text is longer than what is shown.
 */
cut: boolean,
/**
 * The rows that have this text, itself included. None do if it has no text.
 */
copies: number,
/**
 * The chosen columns' names and cells.
 */
context: Array<[string, string]>, note: string, };

export type Guess = { label: Array<number>, confidence: number | null,
/**
 * The labelled documents most like this one, among those that share a class with the guess.
 */
neighbours: Array<ListedRow>, };

export type Interval = { value: number, low: number, high: number, };

export type LabelSource = "human" | "colleague" | "duplicate" | "imported" | "bulk" | "machine";

export type Learning = { "type": "idle" } | { "type": "running", reading: boolean, share: number, secondsLeft: number | null, } | { "type": "failed", message: string, };

export type List = { list: number, rows: number, };

export type ListedRow = {
/**
 * From 1.
 */
row: number, excerpt: string, label: Array<number> | null, source: LabelSource | null, confidence: number | null, parked: boolean, noted: boolean, };

export type Material = { ownLabels: boolean, documents: number,
/**
 * The fewest that would do.
 */
needed: number, };

export type Measure = "accuracyPlus" | "estimate" | "shareLabelled" | "finds";

export type Method = { recipe: string,
/**
 * A catalogue id, `owner/name`, or the absolute path of a model's folder or of a file of
 * word vectors.
 */
representation: string, pooling: Pooling, classifier: string, strategy: string, tuning: Tuning, };

export type MethodChoice = { recipe: string | null, representation: string | null, pooling: Pooling | null, classifier: string | null, strategy: string | null, tuning: Tuning | null, };

export type ModelState = { "type": "loading" } | { "type": "needsDownload", model: string, megabytes: number | null, } | { "type": "downloading", share: number, secondsLeft: number | null, } | { "type": "encoding", share: number, secondsLeft: number | null, } | { "type": "paused" } | { "type": "failed", message: string, } | { "type": "ready" };

export type Next = { "type": "goOn" } | { "type": "flat" } | { "type": "check", rows: number, };

export type Offer = { "type": "open", sizes: Array<Size>, confidence: number, } | { "type": "closed", reason: string, };

export type Only = {
/**
 * Rows that the machine did not label.
 */
given: boolean, class: string | null,
/**
 * The least confidence for a machine label. Given labels always pass.
 */
confidence: number | null, };

export type Pile = "parked" | "outdatedChecks" | "colleagues";

export type Plan = {
/**
 * Those in the columns of labels and right answers.
 */
classes: Array<string>,
/**
 * Distinct texts.
 */
documents: number, emptyRows: number,
/**
 * A free name beside the file.
 */
path: string, suggestion: Suggestion, choices: Choices, };

export type Pooling = "mean" | "cls";

export type Preferences = { theme: Theme,
/**
 * Steps above or below the usual size of a document's text.
 */
textSize: number, };

export type Preview = { name: string, columns: Array<string>, firstRows: Array<Array<string>>, rows: number,
/**
 * How the first file was read. A choice that its format lacks is `None`.
 */
format: string, hasEncoding: boolean, separator: string | null, headerRow: number | null, sheet: string | null, sheets: Array<string>, notes: Array<string>,
/**
 * The guessed text columns.
 */
text: Array<string>,
/**
 * Preset only for the sample.
 */
truth: string | null, isSample: boolean, };

export type Problem = { code: ProblemCode, message: string, };

export type ProblemCode = "cancelled" | "encoding" | "layout" | "wouldReplaceInput" | "recoverable" | "needsName" | "other";

export type ProjectView = {
/**
 * Rises with every view. Replies and events can cross, and the page keeps the newer.
 */
version: number, path: string, name: string, rows: number, labelled: number,
/**
 * Documents that have a selection's label and no other.
 */
bulk: number, parked: number, classes: Array<ClassView>,
/**
 * Whether a document may have any number of them.
 */
several: boolean, columns: Array<string>, textColumns: Array<number>,
/**
 * The columns that are shown with each document.
 */
context: Array<number>, highlight: Array<string>,
/**
 * `None` while the first round runs, once `finished`, and after a final check.
 */
document: DocumentView | null,
/**
 * What is left of the pile that the person is going through.
 */
revisiting: number,
/**
 * Every document is labelled or parked.
 */
finished: boolean,
/**
 * What Undo would take back, and what Redo would bring back.
 */
last: Step | null, undone: Step | null,
/**
 * The class sought, if the project is a search.
 */
find: number | null,
/**
 * Of accuracy+, or in a search of recall.
 */
target: number, quality: Quality, next: Next,
/**
 * A final check was completed, and labelling has gone on since.
 */
checkOutdated: boolean,
/**
 * Random checks that were labelled before a class was added.
 */
outdatedChecks: number,
/**
 * If the project was made for a colleague: whether it is a blind sample.
 */
blind: boolean | null, method: Method, model: ModelState, tuning: TuningView | null,
/**
 * Whether it is the GPU that encodes; `None` if nothing has had to.
 */
onGpu: boolean | null,
/**
 * Why the processor took over from the GPU.
 */
gpuFailure: string | null,
/**
 * The curve and the queue take in every label.
 */
settled: boolean, failure: string | null, };

export type Quality = { "type": "pending", shareLabelled: number, documentsToGo: number, } | { "type": "estimated", value: number, low: number, high: number, checks: number, } | { "type": "measured", value: number | null, } | { "type": "checking", seen: number, rows: number, } | { "type": "checked", value: number, low: number, high: number, confidence: number, rows: number, met: boolean, } | { "type": "search" } & Search;

export type QualityView = {
/**
 * Every final check that was tried, oldest first.
 */
checks: Array<CheckView>, offer: Offer,
/**
 * The most trustworthy first.
 */
confusions: Array<Confusion>,
/**
 * The most disputed labels, of `doubtful` in all.
 */
doubts: Array<Doubt>, doubtful: number,
/**
 * Whether word counts are standing in for the chosen model.
 */
standIn: boolean, };

export type Query = { words: string, class: number | null, kind: RowKind,
/**
 * Keeps the machine's labels from this confidence up to, but not including, that.
 */
confidence: [number, number] | null, order: RowOrder,
/**
 * A row, from 1. The others are put in order of likeness to it instead.
 */
like: number | null, };

export type Recent = { path: string, name: string, folder: string, };

export type RecipeChoice = { representation: string, classifier: string, strategy: string, id: string, name: string, about: string, term: string, };

export type Reply = { "type": "welcome", encodings: Array<[string, string]>, preferences: Preferences, } | { "type": "recent", projects: Array<Recent>, } | { "type": "preview" } & Preview | { "type": "plan" } & Plan | { "type": "project" } & ProjectView | { "type": "choices" } & Choices | { "type": "chart" } & Chart | { "type": "comparison" } & CompareView | { "type": "quality" } & QualityView | { "type": "varied", texts: Array<string>, } | { "type": "guess" } & Guess | { "type": "list" } & List | { "type": "listed", rows: Array<ListedRow>, } | { "type": "row" } & FullRow | { "type": "selected", unread: number, read: number, checks: number, } | { "type": "agreement" } & Agreement | { "type": "settings" } & Settings | { "type": "said", message: string, } | { "type": "summary", tally: Tally, standIn: boolean,
/**
 * Whether the rows can be written as RIS.
 */
references: boolean, } | { "type": "commonest", texts: Array<[string, number]>, } | { "type": "exported" } & Written | { "type": "done" };

export type RepresentationChoice = { family: Family,
/**
 * `None` for one that needs no model.
 */
cost: Cost | null,
/**
 * The ways in which it can learn from labels.
 */
courses: Array<CourseChoice>, id: string, name: string, about: string, term: string, };

export type Request = { "type": "welcome" } | { "type": "recent" } | { "type": "open", paths: Array<string>, encoding: string | null, headerRow: number | null, separator: string | null, sheet: string | null, } | { "type": "restore", path: string, } | { "type": "commonest", text: Array<string>, } | { "type": "sample" } | { "type": "plan", roles: Roles, } | { "type": "varied", roles: Roles, shown: Array<string>, } | { "type": "addRows", roles: Roles, } | { "type": "addLabels", roles: Roles, } | { "type": "apply", roles: Roles, path: string, } | { "type": "start", roles: Roles, classes: Array<string>, find: Find | null, method: MethodChoice, path: string, download: boolean, } | { "type": "view" } | { "type": "decide", row: number, label: Array<number> | null, } | { "type": "mark", row: number, label: Array<number> | null, } | { "type": "undo" } | { "type": "redo" } | { "type": "revisit", pile: Pile | null, } | { "type": "guess", row: number, } | { "type": "note", row: number, text: string, } | { "type": "setAids", context: Array<number>, highlight: Array<string>, } | { "type": "changeClass", change: ClassChange, } | { "type": "list", query: Query, } | { "type": "listed", selection: RowSelection, } | { "type": "row", row: number, } | { "type": "selected", selection: RowSelection, } | { "type": "sweep", selection: RowSelection, label: Array<number> | null, replace: boolean, } | { "type": "share", sharing: Sharing, path: string, } | { "type": "merge", path: string, colleague: string | null, } | { "type": "agreement" } | { "type": "settle", row: number, label: Array<number>, } | { "type": "choices" } | { "type": "setMethod", method: MethodChoice, download: boolean, } | { "type": "settings", chore: Chore | null, } | { "type": "prefer", preferences: Preferences, } | { "type": "resume" } | { "type": "pause" } | { "type": "learn", wanted: boolean, } | { "type": "chart", frame: Frame | null, } | { "type": "savePicture", path: string, bytes: Array<number>, } | { "type": "compare", contest: Contest | null, } | { "type": "stopComparing" } | { "type": "comparison", frame: Frame | null, } | { "type": "saveComparison", path: string, } | { "type": "saveReport", path: string, } | { "type": "quality" } | { "type": "setTarget", target: number, } | { "type": "beginCheck", rows: number, } | { "type": "endCheck" } | { "type": "summary" } | { "type": "export", path: string, options: ExportOptions, } | { "type": "cancel" };

export type Roles = { text: Array<string>,
/**
 * Labels that some rows already have.
 */
labels: string | null,
/**
 * Right answers, which are only ever scored against.
 */
truth: string | null,
/**
 * Texts that mean there is none, such as `n/a`. Their rows are kept but never labelled.
 */
noAnswer: Array<string>,
/**
 * Whether a document may have any number of classes, which a cell then lists.
 */
several: boolean, };

export type RowKind = "any" | "unlabelled" | "parked" | "noted" | LabelSource;

export type RowOrder = "file" | "class" | "leastSure" | "mostSure" | "latest";

export type RowSelection = { list: number, stretches: Array<[number, number]>, };

export type Score = { aulc: number, sd: number | null,
/**
 * Accuracy+ at the last label.
 */
last: number,
/**
 * By mean AULC, among those that have finished. Equals share a rank.
 */
rank: number,
/**
 * The mean of its rank in each run.
 */
meanRank: number, };

export type Search = { read: number, unread: number, found: number,
/**
 * The finds that were known beforehand or chosen, and so are no part of the stopping test.
 */
known: number,
/**
 * With 95% confidence: the least share found, and the most that are left.
 */
recallAtLeast: number | null, mostMissed: number | null,
/**
 * Whether the stopping test has fired for the project's target.
 */
stop: boolean, };

export type Settings = { models: Array<StoredModel>, modelFolder: string, cacheBytes: number, cacheFolder: string,
/**
 * `None` unless this build can use a GPU that this machine has.
 */
gpu: string | null, gpuWanted: boolean, version: string, };

export type SharedRows = { "type": "copy" } | { "type": "sample", count: number, labelled: boolean, };

export type Sharing = { colleague: string,
/**
 * Those besides the text, counted from 0.
 */
columns: Array<number>, rows: SharedRows, };

export type Size = { rows: number,
/**
 * Half the interval's likely width, if there is an estimate to go by.
 */
margin: number | null,
/**
 * Whether it would show the target at least four times in five.
 */
enough: boolean,
/**
 * Whether it is every row that the machine labels.
 */
all: boolean, };

export type Standing = { method: Method, model: string, strategy: string,
/**
 * Once all its runs have finished.
 */
result: Score | null, failure: string | null, };

export type Standings = { ownLabels: boolean, documents: number, runs: number, labels: number,
/**
 * Of all the runs' labels, those given so far. Methods that failed do not count.
 */
share: number,
/**
 * In the order of the chart's colours.
 */
rows: Array<Standing>,
/**
 * Whether the first's lead over the second is beyond chance, by a paired t-test.
 */
clear: boolean, };

export type Step = { what: string,
/**
 * Of the document, if it was about one.
 */
excerpt: string | null, };

export type StoredModel = { model: string, name: string,
/**
 * The recipes that need it.
 */
recipes: Array<string>,
/**
 * `None` if it is not here.
 */
bytes: number | null, inUse: boolean,
/**
 * Whether it can be carried as a folder. Word vectors are a file, which is chosen as it is.
 */
portable: boolean, };

export type Suggestion = { recipe: string,
/**
 * The commonest language besides English, if there is much that is not English.
 */
language: string | null,
/**
 * How long the model would take to read the corpus, if that is too long.
 */
seconds: number | null, };

export type Tally = { human: number, duplicate: number, imported: number, bulk: number, machine: number, none: number,
/**
 * Rows in each class, from any source.
 */
byClass: Array<number>, };

export type Theme = "system" | "light" | "dark";

export type Tuning = "off" | "light" | "full";

export type TuningView = { learning: Learning,
/**
 * The labels given when the network in use was trained.
 */
tunedAt: number | null,
/**
 * Whether it could have a lesson now, and if not, after how many more labels.
 */
due: boolean, labelsLeft: number, };

export type Why = "start" | "strategy" | "check" | "final" | "again" | "revisit";

export type Written = { rows: number, unlabelled: number, warnings: Array<string>, };
