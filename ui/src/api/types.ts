// Generated from Rust: UPDATE_TYPES=1 scripts/test rewrites it.

export type Request =
  | ({ type: "pageLoaded" })
  | ({ type: "welcome" })
  | ({ type: "recent" })
  | ({ type: "restore" } & { path: string, })
  | ({ type: "destination" } & { path: string, extensions: Array<string>, })
  | ({ type: "cancel" })
  | ({ type: "open" } & { paths: Array<string>, encoding: string | null, headerRow: number | null, separator: string | null, sheet: string | null,
/**
 * With none, it is the open project’s if the file is meant for that.
 */
intake: Intake | null,
/**
 * Whether the file is meant for the open project, and so has its text where that has.
 */
forProject: boolean, })
  | ({ type: "sample" })
  | ({ type: "ownRows" })
  | ({ type: "commonest" } & { text: Array<string>, })
  | ({ type: "offers" } & { text: Array<string>, })
  | ({ type: "addRows" } & { roles: Roles, })
  | ({ type: "addLabels" } & { roles: Roles, })
  | ({ type: "apply" } & { roles: Roles, path: string, })
  | ({ type: "plan" } & { roles: Roles, task: Task<string>, })
  | ({ type: "varied" } & { roles: Roles, shown: Array<string>, })
  | ({ type: "absentKeywords" } & { keywords: string,
/**
 * Those of the previewed file. With none, the texts are the open project's.
 */
roles: Roles | null, })
  | ({ type: "start" } & { roles: Roles, classes: Array<string>,
/**
 * Their codes, headings and definitions.
 */
entries: Array<ClassEntry>,
/**
 * A project whose labelled texts are to be learnt from.
 */
lender: string | null,
/**
 * That of a question which is added to the open project. `path` then plays no part.
 */
name: string, task: Task<string>,
/**
 * What a review includes and excludes.
 */
criteria: string, method: MethodChoice, path: string,
/**
 * The person's consent to fetch a model.
 */
download: boolean, })
  | ({ type: "suggest" } & { roles: Roles, method: MethodChoice, count: number | null,
/**
 * The person's consent to fetch a model.
 */
download: boolean, })
  | ({ type: "missing" } & { among: Among, count: number | null, })
  | ({ type: "pastedCodebook" } & { text: string, })
  | ({ type: "readCodebook" } & { path: string, })
  | ({ type: "saveCodebook" } & { path: string, })
  | ({ type: "openQuestion" } & { question: QuestionId, })
  | ({ type: "renameQuestion" } & { name: string, })
  | ({ type: "removeQuestion" })
  | ({ type: "view" })
  | ({ type: "decide" } & { row: RowId,
/**
 * With none, "decide later".
 */
label: Array<ClassId> | null, })
  | ({ type: "undo" } & {
/**
 * The one that the screen named.
 */
step?: number, })
  | ({ type: "redo" } & {
/**
 * The one that the screen named.
 */
step?: number, })
  | ({ type: "revisit" } & {
/**
 * With none, it goes back to the queue.
 */
pile: Pile | null, })
  | ({ type: "note" } & { row: RowId, text: string, })
  | ({ type: "changeClass" } & { change: ClassChange, })
  | ({ type: "setAids" } & {
/**
 * Columns, counted from 0.
 */
context: Array<number>, highlight: Array<string>,
/**
 * What to include and exclude, in a review.
 */
criteria: string, })
  | ({ type: "guess" } & { row: RowId, })
  | ({ type: "chart" } & {
/**
 * With none, the figure stands alone.
 */
frame: Frame | null, })
  | ({ type: "savePicture" } & { path: string, bytes: Array<number>, })
  | ({ type: "choices" })
  | ({ type: "setMethod" } & { method: MethodChoice,
/**
 * The person's consent to fetch a model.
 */
download: boolean, })
  | ({ type: "resume" })
  | ({ type: "pause" })
  | ({ type: "fineTune" })
  | ({ type: "stopFineTuning" })
  | ({ type: "list" } & { query: Query, })
  | ({ type: "listed" } & { selection: RowSelection, })
  | ({ type: "row" } & { row: RowId, })
  | ({ type: "mark" } & { row: RowId,
/**
 * With none, the row's label is taken away.
 */
label: Array<ClassId> | null,
/**
 * Whether its copies follow. Unless this says, they do if their label came from it.
 */
copies?: boolean, })
  | ({ type: "star" } & { row: RowId, starred: boolean, })
  | ({ type: "groups" } & { by: By, })
  | ({ type: "selected" } & { selection: RowSelection, })
  | ({ type: "labelInBulk" } & { selection: RowSelection, change: BulkChange, replace: boolean, })
  | ({ type: "likeliest" } & { class: ClassId,
/**
 * Rows that were shown, and left unticked.
 */
passed: Array<RowId>, })
  | ({ type: "labelTicked" } & { labels: Array<[RowId, Array<ClassId>]>, })
  | ({ type: "columnOffers" })
  | ({ type: "results" } & { by: By | null, })
  | ({ type: "resultsChart" } & { by: By | null,
/**
 * Of a trend, the places of the lines to draw, if they have been chosen.
 */
lines: Array<number> | null,
/**
 * With none, the figure stands alone.
 */
frame: Frame | null, })
  | ({ type: "precision" })
  | ({ type: "setTables" } & { breakdowns: Array<By>,
/**
 * The column of weights.
 */
weight: number | null, })
  | ({ type: "saveWorkbook" } & { path: string, })
  | ({ type: "flow" })
  | ({ type: "duplicates" } & { which: WhichRecords, })
  | ({ type: "mergeRecords" } & { row: RowId, other: RowId, })
  | ({ type: "partRecords" } & { row: RowId, other: RowId, })
  | ({ type: "openFullText" })
  | ({ type: "openDoi" } & { row: RowId, })
  | ({ type: "setSampling" } & { sampling: boolean, })
  | ({ type: "masking" })
  | ({ type: "setMasking" } & {
/**
 * The names are kept while it is off.
 */
on: boolean, names: Array<string>, })
  | ({ type: "erasure" } & { selection: RowSelection, })
  | ({ type: "erase" } & { selection: RowSelection, })
  | ({ type: "deleteProject" })
  | ({ type: "quality" })
  | ({ type: "setTarget" } & { target: number, })
  | ({ type: "setMargin" } & { margin: number, })
  | ({ type: "beginCheck" } & { rows: number, })
  | ({ type: "endCheck" })
  | ({ type: "saveReport" } & { path: string, })
  | ({ type: "share" } & { sharing: Sharing, path: string, })
  | ({ type: "merge" } & { path: string, colleague: string | null, })
  | ({ type: "forgetOtherCopy" })
  | ({ type: "reclaim" } & { colleague: string, })
  | ({ type: "agreement" })
  | ({ type: "settle" } & { row: RowId, label: Array<ClassId>, })
  | ({ type: "compare" } & {
/**
 * With none, the last is resumed. Either downloads the models that it needs.
 */
design: ComparisonDesign | null, })
  | ({ type: "stopComparing" })
  | ({ type: "comparison" } & {
/**
 * With none, the figure stands alone.
 */
frame: Frame | null, })
  | ({ type: "saveComparison" } & { path: string, })
  | ({ type: "summary" } & {
/**
 * An extension, if the person has chosen a format.
 */
format?: string | null, counts: ClassCounts, })
  | ({ type: "export" } & { path: string, options: ExportOptions, })
  | ({ type: "lock" } & { counts: ClassCounts, questions: ExportedQuestions, })
  | ({ type: "unlock" })
  | ({ type: "prefer" } & { preferences: Preferences, })
  | ({ type: "log" })
  | ({ type: "settings" })
  | ({ type: "removeModel" } & { model: string, })
  | ({ type: "copyModel" } & { model: string, folder: string, })
  | ({ type: "adoptModel" } & { model: string, folder: string, })
  | ({ type: "clearCache" })
  | ({ type: "deleteBackups" } & { id: string, })
  | ({ type: "useGpu" } & { wanted: boolean, });

export type Replies = {
  pageLoaded: Welcome,
  welcome: null,
  recent: Array<Recent>,
  restore: ProjectView,
  destination: string,
  cancel: null,
  open: Opened,
  sample: Preview,
  ownRows: Preview,
  commonest: Array<[string, number]>,
  offers: ImportOffers,
  addRows: Message,
  addLabels: Message,
  apply: Written,
  plan: Plan,
  varied: Array<string>,
  absentKeywords: Array<string>,
  start: ProjectView,
  suggest: Drafted,
  missing: Drafted,
  pastedCodebook: Array<ClassEntry>,
  readCodebook: FoundCodebook,
  saveCodebook: null,
  openQuestion: ProjectView,
  renameQuestion: ProjectView,
  removeQuestion: ProjectView,
  view: ProjectView,
  decide: ProjectView,
  undo: ProjectView,
  redo: ProjectView,
  revisit: ProjectView,
  note: ProjectView,
  changeClass: ProjectView,
  setAids: ProjectView,
  guess: Guess,
  chart: Chart,
  savePicture: null,
  choices: Choices,
  setMethod: ProjectView,
  resume: ProjectView,
  pause: ProjectView,
  fineTune: ProjectView,
  stopFineTuning: ProjectView,
  list: List,
  listed: Array<ListedRow>,
  row: FullRow,
  mark: ProjectView,
  star: ProjectView,
  groups: Array<string>,
  selected: Reach,
  labelInBulk: ProjectView,
  likeliest: Array<Likely>,
  labelTicked: ProjectView,
  columnOffers: ColumnOffers,
  results: ResultsView,
  resultsChart: string,
  precision: Message,
  setTables: ProjectView,
  saveWorkbook: null,
  flow: FlowView,
  duplicates: DuplicatesView,
  mergeRecords: ProjectView,
  partRecords: ProjectView,
  openFullText: ProjectView,
  openDoi: null,
  setSampling: ProjectView,
  masking: Masking,
  setMasking: null,
  erasure: Erasure,
  erase: ProjectView,
  deleteProject: null,
  quality: QualityView,
  setTarget: ProjectView,
  setMargin: ProjectView,
  beginCheck: ProjectView,
  endCheck: ProjectView,
  saveReport: null,
  share: Message,
  merge: Message,
  forgetOtherCopy: ProjectView,
  reclaim: ProjectView,
  agreement: Agreement,
  settle: ProjectView,
  compare: null,
  stopComparing: null,
  comparison: CompareView,
  saveComparison: null,
  summary: Summary,
  export: Written,
  lock: ProjectView,
  unlock: ProjectView,
  prefer: null,
  log: Log,
  settings: Settings,
  removeModel: Settings,
  copyModel: Settings,
  adoptModel: Settings,
  clearCache: Settings,
  deleteBackups: Settings,
  useGpu: Settings,
};

export type Activity = { model: Message | null,
/**
 * How far its download has got, or its reading of the texts.
 */
downloading: number | null, encoding: number | null, };

export type AddedColumn = {
/**
 * What follows the prefix and an underscore.
 */
suffix: string, about: Message, };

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
 * How far that can be relied on.
 */
verdict: Message,
/**
 * For each class, alpha for whether a document is in it.
 */
byClass: Array<[ClassId, number | null]>, pairs: Array<CoderPair>,
/**
 * The first few of those not yet settled.
 */
disputes: Array<Dispute>, disputed: number, settled: number,
/**
 * Documents that only colleagues have labelled.
 */
onlyTheirs: number,
/**
 * The colleagues who have a part of the documents.
 */
divided: Array<string>, };

export type AlsoOffer = { column: string,
/**
 * The commonest of its values.
 */
examples: Array<string>, values: number, };

export type Among = { "type": "unfitting" } | { "type": "newest" } | { "type": "class", class: ClassId, };

export type AppEvent = { "type": "project" } & ProjectView | { "type": "progress", share: number, } | { "type": "problem" } & Problem;

export type Assessed = { awaiting: number, notRetrieved: number, excluded: Array<[string, number]>, included: number, };

export type BulkChange = { "type": "add", class: ClassId, } | { "type": "remove", class: ClassId, } | { "type": "clear" };

export type By = { "type": "column", column: number, } | { "type": "period", column: number, period: Period, } | { "type": "question", question: QuestionId, };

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
 * The share of the corpus of each class that there then was.
 */
shares: Array<[ClassId, Interval]>, wrong: number, undecided: number,
/**
 * Copies that a check of an earlier version could not draw.
 */
unsampled: number, };

export type CheckSize = { rows: number,
/**
 * Half the interval's likely width, if there is an estimate to go by.
 */
margin: number | null,
/**
 * Whether it would show the target at least four times in five.
 */
enough: boolean,
/**
 * Whether it is every row that is unread.
 */
all: boolean, };

export type CheckState = "running" | "current" | "outOfDate" | "unfinished";

export type Choices = { recipes: Array<RecipeChoice>, representations: Array<RepresentationChoice>, classifiers: Array<ClassifierChoice>, strategies: Array<StrategyChoice>,
/**
 * Whether a network can learn from the labels, and after how many more each time.
 */
canTrain: boolean, trainEvery: number,
/**
 * Whether the task has a classifier and a strategy of its own.
 */
fixedLearner: boolean,
/**
 * What takes the place of a network, or of a strategy that does not suit one.
 */
plainClassifier: string, defaultStrategy: string, };

export type Citation = { title: string, abstract: string, authors: string, year: string, journal: string, volume: string, issue: string, pages: string, doi: string, };

export type ClassChange = { "type": "add", name: string, definition: string, } | { "type": "change", class: ClassId, name: string, key: string, colour: number, definition: string, code: number | null, heading: string | null, } | { "type": "split", class: ClassId, name: string, definition: string, } | { "type": "table", entries: Array<ClassEntry>, } | { "type": "merge", from: ClassId, into: ClassId, } | { "type": "delete", class: ClassId, } | { "type": "keywords", keywords: string, };

export type ClassCounts = "unmatched" | "matched";

export type ClassEntry = { code: number | null, name: string, heading: string, definition: string, };

export type ClassId = number;

export type ClassScore = { class: ClassId, agreed: number, given: number, predicted: number, };

export type ClassView = { id: ClassId, name: string, key: string, colour: number, definition: string, code: number, heading: string, labels: number,
/**
 * Whether those are too few to trust the machine with it.
 */
thin: boolean, };

export type ClassifierChoice = {
/**
 * If it is a network: its usual representation.
 */
network: string | null, id: string, name: Message,
/**
 * When to choose it, in a plain sentence.
 */
about: Message,
/**
 * What the literature calls it.
 */
term: Message, };

export type Cleaning = "asWritten" | "cleaned";

export type CoderPair = { coders: [number, number], documents: number, agreed: number, kappa: number | null, };

export type ColumnOffers = { groups: Array<number>, dates: Array<number>, weights: Array<number>, };

export type CompareView = { material: Material, ranking: Ranking | null, svg: string,
/**
 * While it runs.
 */
activity: Activity | null,
/**
 * Why it stopped, if not for the person.
 */
failure: Message | null, };

export type ComparisonDesign = { methods: Array<MethodChoice>, runs: number,
/**
 * The most labels that a run gives.
 */
labels: number, };

export type Confusion = { evidence: Evidence,
/**
 * What that is, and how far it can be trusted.
 */
note: Message, classes: Array<ClassScore>,
/**
 * The person's class, the machine's, and how often, for the pairs that occur. In a multi-label
 * task, a mix-up is a class that the machine missed beside one that it added.
 */
cells: Array<[ClassId, ClassId, number]>, };

export type Cost = {
/**
 * Each model that is not here, with its megabytes.
 */
downloads: Array<[string, number]>,
/**
 * To encode the corpus from scratch.
 */
seconds: number | null, };

export type Difference = "higher" | "lower";

export type Dispute = { row: RowId, text: string, note: string | null,
/**
 * Each coder who labelled it, with their label.
 */
labels: Array<[number, Array<ClassId>]>, };

export type DocumentView = { why: Why,
/**
 * The same in words. A blind sample gives none.
 */
reason: Message | null,
/**
 * Whether it has copies that its label will not reach.
 */
alone: boolean,
/**
 * Whether to offer the machine's guess.
 */
canGuess: boolean,
/**
 * Its label, if that is older than some of the classes.
 */
earlier: Array<ClassId> | null, row: RowId, text: string,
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
context: Array<[string, string]>,
/**
 * Whether its copies follow it, unless the person says otherwise. `None` if it has none with a label.
 */
copiesFollow: boolean | null,
/**
 * `None` where it could give a colleague's label away.
 */
note: string | null,
/**
 * Colleagues' notes.
 */
remarks: Array<string>, reference: ShownReference | null, passage: Surroundings | null, };

export type Doubt = { row: RowId, text: string, given: Array<ClassId>, suggested: Array<ClassId>, };

export type Drafted = { themes: Array<ThemeView>,
/**
 * How many were looked for.
 */
count: number,
/**
 * Whether they come from word counts for want of the model, and if it is known, that model's size.
 */
standIn: boolean, megabytes: number | null, };

export type DuplicatesView = {
/**
 * The pairs in doubt, and the papers that have duplicates.
 */
doubtful: number, merged: number,
/**
 * The place in one of those lists of these records.
 */
at: number, records: Array<ReferenceRecord>, };

export type Erasure = { rows: number,
/**
 * Other rows that have one of their texts, and keep it.
 */
copies: number, };

export type Evidence = "finalCheck" | "randomChecks" | "allLabels";

export type ExportOptions = {
/**
 * The start of the new columns' names.
 */
prefix: string | null,
/**
 * No byte-order mark, and no guard on cells that a spreadsheet would run.
 */
exact: boolean, only: Only, counts: ClassCounts, questions: ExportedQuestions, shape: ExportShape, };

export type ExportShape = "rows" | "totals";

export type ExportedQuestions = "one" | "all";

export type Family = "blend" | "transformer" | "vectors" | "counts";

export type Flow = {
/**
 * Each file, with its records.
 */
identified: Array<[string, number]>, duplicates: number, erased: number,
/**
 * Excluded in bulk, and so without being read.
 */
excludedUnread: number, unscreened: number,
/**
 * By reason, the commonest first.
 */
excluded: Array<[string, number]>, sought: number,
/**
 * `None` until the full-text stage has been begun.
 */
fullText: Assessed | null,
/**
 * What could still change the counts: pairs that may be duplicates, and reviewers' disagreements.
 */
doubts: number, conflicts: number, };

export type FlowDiagram = { svg: string,
/**
 * Every line of it, for someone who cannot see it.
 */
words: string, };

export type FlowView = { flow: Flow, diagram: FlowDiagram, };

export type FoundCodebook = { entries: Array<ClassEntry>,
/**
 * If it is a project's: how many labelled texts that has to learn from.
 */
examples: number,
/**
 * And whether its documents have several classes.
 */
several: boolean, };

export type Frame = { width: number, height: number, line: [number, number, number], grid: [number, number, number], text: [number, number, number],
/**
 * What divides the thousands in the system's locale.
 */
thousands: string | null, };

export type FullRow = { row: RowId, text: string,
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
context: Array<[string, string]>,
/**
 * Whether its copies follow it, unless the person says otherwise. `None` if it has none with a label.
 */
copiesFollow: boolean | null,
/**
 * `None` where it could give a colleague's label away.
 */
note: string | null,
/**
 * Colleagues' notes.
 */
remarks: Array<string>, reference: ShownReference | null, passage: Surroundings | null, };

export type Guess = { label: Array<ClassId>,
/**
 * `None` for a guess that goes by the classes' names.
 */
confidence: number | null,
/**
 * The labelled documents most like this one, among those that share a class with the guess.
 */
neighbours: Array<ListedRow>, };

export type ImportOffers = {
/**
 * In a list of references: the extra records, and the pairs that are in doubt.
 */
duplicates: [number, number] | null, canSplit: boolean,
/**
 * The share of the texts that cleaning changes, and the first rows as it leaves them.
 */
shareCleaned: number, cleanedRows: Array<Array<string>>,
/**
 * Each with their number of rows, the most first.
 */
speakers: Array<[string, number]>, };

export type Intake = {
/**
 * The names of the columns that are left out.
 */
drop: Array<string>, split: Split | null, };

export type Interval = { value: number, low: number, high: number, };

export type LabelSource = "human" | "colleague" | "duplicate" | "imported" | "bulk" | "machine";

export type Likely = {
/**
 * What a tick gives it: the class, and where it may have several, the others that are likely.
 */
label: Array<ClassId>, row: RowId, text: string,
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
context: Array<[string, string]>,
/**
 * Whether its copies follow it, unless the person says otherwise. `None` if it has none with a label.
 */
copiesFollow: boolean | null,
/**
 * `None` where it could give a colleague's label away.
 */
note: string | null,
/**
 * Colleagues' notes.
 */
remarks: Array<string>, reference: ShownReference | null, passage: Surroundings | null, };

export type List = { list: number, rows: number,
/**
 * Further rows that answer the query, which would give away the machine's label on a check.
 */
withheld: number, };

export type ListedRow = { row: RowId, excerpt: string, label: Array<ClassId> | null, source: LabelSource | null, confidence: number | null,
/**
 * It has a label from the machine, which is kept out of sight for a check.
 */
withheld: boolean, parked: boolean, noted: boolean, starred: boolean, locked: boolean, };

export type Log = {
/**
 * Its folder.
 */
path: string, text: string, };

export type Masking = {
/**
 * The names are kept while it is off.
 */
on: boolean, names: Array<string>, };

export type Material = { ownLabels: boolean, documents: number,
/**
 * The fewest that would do.
 */
needed: number, enough: boolean,
/**
 * The numbers of labels to offer for a run.
 */
budgets: Array<number>, mostMethods: number, };

export type Measure = "accuracyPlus" | "estimate" | "shareLabelled" | "finds";

export type Merging = "none" | "references";

export type Message = { id: string, args: Record<string, string | number | Message | (string | Message)[]>, };

export type Method = { recipe: string,
/**
 * A catalogue id, `owner/name`, or the absolute path of a model's folder or of a file of
 * word vectors.
 */
representation: string, pooling: Pooling, classifier: string, strategy: string, tuning: Tuning, };

export type MethodChoice = { recipe: string | null, representation: string | null, pooling: Pooling | null, classifier: string | null, strategy: string | null, tuning: Tuning | null, };

export type MixUp = { classes: [ClassId, ClassId], documents: number,
/**
 * Some of those, each with the person's label.
 */
examples: Array<[string, Array<ClassId>]>,
/**
 * What merging the two would add to accuracy+, if there is a figure for that.
 */
gain: number | null, };

export type ModelState = { "type": "loading" } | { "type": "needsDownload", model: Message, megabytes: number | null, } | { "type": "downloading", share: number, secondsLeft: number | null, } | { "type": "encoding", share: number, secondsLeft: number | null, } | { "type": "paused" } | { "type": "failed", message: Message, } | { "type": "ready" };

export type Neighbour = { speaker: string, text: string, };

export type NewRows = { "type": "alone", rows: number, } | { "type": "among", rows: number, estimate: Interval | null, };

export type Next = { "type": "goOn" } | { "type": "flat" } | { "type": "check", rows: number, };

export type Offer = { "type": "open", sizes: Array<CheckSize>,
/**
 * The rows of the smallest that is enough, or else of the first.
 */
usual: number, confidence: number, widened: boolean, } | { "type": "closed", reason: Message, };

export type Only = {
/**
 * Rows that the machine did not label.
 */
given: boolean, class: ClassId | null,
/**
 * The least confidence for a machine label. Given labels always pass.
 */
confidence: number | null, };

export type Opened = { "type": "preview" } & Preview | { "type": "project" } & ProjectView | { "type": "returned" };

export type Outlook = {
/**
 * For each of the usual targets of recall and the project's own, rising.
 */
toRead: Array<[number, number]>,
/**
 * The size of a random sample that would show the project's, if that is clearly less.
 */
sample: number | null, };

export type PassageUnit = "paragraph" | "sentence" | "turn";

export type Period = "week" | "month" | "quarter" | "year";

export type Pile = "parked" | "outdatedChecks" | "secondLook" | "colleagues";

export type Plan = {
/**
 * Those in the columns of labels and right answers.
 */
classes: Array<string>, fewestClasses: number,
/**
 * Those that have fewer examples than this.
 */
thin: Array<string>, fewestExamples: number,
/**
 * The keys that the classes will get, if there are no more classes than these.
 */
keys: Array<string>,
/**
 * Distinct texts.
 */
documents: number, emptyRows: number, also: Array<AlsoOffer>,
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

export type Premises = {
/**
 * The `commits` of the view that was on the screen. A step is refused if another came since.
 */
commits?: number,
/**
 * Whether the person has agreed to end a final check.
 */
endsCheck?: boolean, };

export type Presence = "absent" | "incomplete" | "downloaded" | "bundled";

export type Preview = { name: Message, columns: Array<string>,
/**
 * The file’s own, before any were left out or added, and what was done to it.
 */
columnsRead: Array<string>, intake: Intake,
/**
 * Whether it is a list of references, and whether its rows are passages with speakers.
 */
hasReferences: boolean, speakerColumn: string | null,
/**
 * For each column, the question or label that the file gives it, or nothing.
 */
columnLabels: Array<string>, firstRows: Array<Array<string>>, rows: number,
/**
 * How the first file was read. A choice that its format lacks is `None`.
 */
format: Message, hasEncoding: boolean, separator: string | null, headerRow: number | null, sheet: string | null, sheets: Array<string>,
/**
 * Whether those are the lists of a JSON file.
 */
sheetsAreLists: boolean, notes: Array<Message>,
/**
 * The extension for a labelled copy of it.
 */
usualFormat: string,
/**
 * Those to start with.
 */
roles: Roles, kind: Previewed, };

export type Previewed = "file" | "sample" | "project";

export type Problem = { code: ProblemCode, message: Message, };

export type ProblemCode = "cancelled" | "encoding" | "layout" | "recoverable" | "needsName" | "wouldEndCheck" | "other";

export type ProjectScreen = "label" | "documents" | "results" | "quality" | "export" | "coders" | "compare";

export type ProjectView = {
/**
 * Rises with every view. Replies and events can cross, and the page keeps the newer.
 */
version: number,
/**
 * Rises with every step that this window takes, and is what a request names it by.
 */
commits: number, path: string, name: string,
/**
 * The one that is open, among all that the project has.
 */
question: QuestionId, questions: Array<QuestionName>, task: Task<ClassId>, screens: Array<ProjectScreen>,
/**
 * Whether its rows came with right answers.
 */
hasAnswers: boolean,
/**
 * Whether its model can label another file.
 */
canApply: boolean,
/**
 * Whether the machine may show the likeliest rows of a class.
 */
canFindMore: boolean,
/**
 * If the project was made for a colleague: whether it is a blind sample.
 */
blind: boolean | null,
/**
 * Where work is kept that the file lost when another copy took its place.
 */
otherCopy: string | null, rows: number,
/**
 * Those that the question is asked of, and those that are gone for good.
 */
covered: number, erased: number,
/**
 * If it is a stage of a literature review.
 */
review: ReviewStage | null,
/**
 * Pairs of references that may be duplicates.
 */
doubts: number, hasPassages: boolean, isSampling: boolean, criteria: string, labelled: number,
/**
 * Those, and the other rows that have text.
 */
labellable: number,
/**
 * Unread rows that take the label of one with the same text, and those that take a selection's.
 */
copies: number, bulk: number, parked: number, starred: number,
/**
 * The first so many rows keep the labels that they were handed in with.
 */
locked: number, canLock: boolean, canAddQuestion: boolean, newRows: NewRows | null, classes: Array<ClassView>, canRemoveClass: boolean, columns: Array<string>, textColumns: Array<number>,
/**
 * The other columns that the machine learns from.
 */
alsoColumns: Array<number>,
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
 * Of accuracy+, or in a search of recall.
 */
target: number,
/**
 * In its place, how closely the shares are to be known.
 */
margin: number | null, tables: Tables, quality: Quality, advice: Message, next: Next,
/**
 * A final check is under way or complete, and a change to the labels would end it.
 */
checkStands: boolean,
/**
 * A final check was completed, and labelling has gone on since.
 */
checkOutdated: boolean,
/**
 * Random checks that were labelled before a class was added.
 */
outdatedChecks: number,
/**
 * Random checks that are worth labelling once more.
 */
secondLooks: number, method: Method, model: ModelState, tuning: TuningView | null,
/**
 * Whether it is the GPU that encodes; `None` if nothing has had to.
 */
onGpu: boolean | null,
/**
 * Why the processor took over from the GPU.
 */
gpuFailure: Message | null,
/**
 * The curve and the queue take in every label.
 */
settled: boolean, failure: Message | null, };

export type Quality = { "type": "pending", shareLabelled: number, documentsToGo: number, } | { "type": "estimated", value: number, low: number, high: number, checks: number, } | { "type": "measured", value: number | null, answered: number, texts: number, } | { "type": "checking", seen: number, rows: number, } | { "type": "undecided", rows: number, } | { "type": "checked", value: number, low: number, high: number, confidence: number, rows: number, met: boolean, } | { "type": "search" } & Search;

export type QualityView = { checks: Array<TriedCheck>, offer: Offer,
/**
 * In a search.
 */
outlook: Outlook | null, confusions: Array<Confusion>, mixUps: Array<MixUp>,
/**
 * Below which a class is thin.
 */
fewestExamples: number,
/**
 * The most disputed labels, of `doubtful` in all.
 */
doubts: Array<Doubt>, doubtful: number,
/**
 * Whether word counts are standing in for the chosen model.
 */
standIn: boolean, };

export type Query = { words: string, class: ClassId | null,
/**
 * Keeps the rows that have any class under it.
 */
heading: string | null,
/**
 * Keeps the rows of one group.
 */
within: [By, string] | null, kind: RowKind,
/**
 * Keeps the machine's labels from this confidence up to, but not including, that.
 */
confidence: [number, number] | null, order: RowOrder,
/**
 * The rows are put in order of likeness to this one instead.
 */
like: RowId | null, };

export type QuestionId = number;

export type QuestionName = { id: QuestionId, name: string, };

export type RankedMethod = { method: Method, model: Message, strategy: Message,
/**
 * Once all its runs have finished.
 */
result: Score | null, failure: Message | null, };

export type Ranking = { ownLabels: boolean, documents: number, runs: number, labels: number,
/**
 * Of all the runs' labels, those given so far. Methods that failed do not count.
 */
share: number,
/**
 * In the order of the chart's colours.
 */
rows: Array<RankedMethod>,
/**
 * Whether the first's advantage over the second is beyond chance, by a paired t-test.
 */
clear: boolean, };

export type Reach = { unread: number, read: number,
/**
 * These keep their labels.
 */
checks: number, };

export type Recent = { path: string, name: string, folder: string, };

export type RecipeChoice = { method: Method, id: string, name: Message,
/**
 * When to choose it, in a plain sentence.
 */
about: Message,
/**
 * What the literature calls it.
 */
term: Message, };

export type ReferenceRecord = { row: RowId, file: string, citation: Citation,
/**
 * Only a kept record has one.
 */
label: Array<ClassId> | null, };

export type RepresentationChoice = { family: Family,
/**
 * Whether its pooling can be chosen.
 */
pools: boolean,
/**
 * `None` for one that needs no model.
 */
cost: Cost | null,
/**
 * The ways in which it can learn from labels.
 */
trainings: Array<TrainingChoice>, id: string, name: Message,
/**
 * When to choose it, in a plain sentence.
 */
about: Message,
/**
 * What the literature calls it.
 */
term: Message, };

export type ResultFigure = { share: Interval,
/**
 * From the other groups together.
 */
difference: Difference | null, };

export type ResultGroup = {
/**
 * Empty for the rows that have no value.
 */
name: string, rows: number,
/**
 * If it is a week or the like, its place in time.
 */
place: number | null, };

export type ResultLine = { name: string,
/**
 * A heading has neither.
 */
class: ClassId | null, code: number | null, colour: number,
/**
 * Whether it is a class under a heading.
 */
nested: boolean,
/**
 * There is no figure while too little is known of the unread rows.
 */
overall: Interval | null, cells: Array<ResultFigure | null>, };

export type ResultTable = {
/**
 * What the groups are, if there are any.
 */
title: string | null,
/**
 * The rows with text, of which the shares are.
 */
rows: number, groups: Array<ResultGroup>,
/**
 * The largest first, and each heading before its classes.
 */
lines: Array<ResultLine>, };

export type ResultsView = { table: ResultTable, isTrend: boolean,
/**
 * The places of the lines that a trend begins with.
 */
usualLines: Array<number>,
/**
 * What the figures rest on, or why there are none.
 */
basis: Message, cautions: Array<Message>, };

export type ReviewStage = "screening" | "fullText";

export type Roles = { text: Array<string>,
/**
 * Other columns that the machine learns from, such as the question asked or the speaker.
 */
also: Array<string>,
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
 * Speakers whose rows are kept, and shown beside the others, but never labelled.
 */
leftOut: Array<string>, cleaning: Cleaning, merging: Merging, };

export type RowId = number;

export type RowKind = "any" | "unlabelled" | "parked" | "noted" | "starred" | LabelSource;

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

export type Search = {
/**
 * Those with a label of their own, and those that take a copy's or a selection's.
 */
read: number, unreadLabelled: number, unscreened: number,
/**
 * Among those read, and how many of them are no part of the stopping test.
 */
found: number, untested: number,
/**
 * With 95% confidence: the least share found, and the most that are left.
 */
recallAtLeast: number | null, mostMissed: number | null,
/**
 * Whether the stopping test has fired for the project's target.
 */
stop: boolean, };

export type Settings = { models: Array<StoredModel>, modelFolder: string, cacheBytes: number, cacheFolder: string, strayBackups: Array<StrayBackups>,
/**
 * `None` unless this build can use a GPU that this machine has.
 */
gpu: string | null, gpuWanted: boolean, version: string, };

export type SharedRows = { "type": "copy" } | { "type": "sample", count: number, labelled: boolean, };

export type Sharing = { colleague: string,
/**
 * Those besides the ones that the machine learns from, counted from 0.
 */
columns: Array<number>, rows: SharedRows, };

export type ShownReference = {
/**
 * Without its abstract, which is in the text.
 */
citation: Citation,
/**
 * The file of each record of this paper.
 */
files: Array<string>, };

export type Split = { unit: PassageUnit,
/**
 * The one that has the text.
 */
column: string,
/**
 * It comes first, since a quoted reply is not known for one once it is in pieces.
 */
cleaning: Cleaning, };

export type Step = { id: number, what: Message,
/**
 * If it was about one row: that, and the start of its text.
 */
row: RowId | null, excerpt: string | null, };

export type StoredModel = { model: string, name: Message,
/**
 * The recipes that need it.
 */
recipes: Array<Message>, state: Presence,
/**
 * What removing it would free.
 */
bytes: number, inUse: boolean,
/**
 * Whether it can be carried as a folder. Word vectors are a file, which is chosen as it is.
 */
portable: boolean, };

export type StrategyChoice = { usual: boolean, withNetworks: boolean, id: string, name: Message,
/**
 * When to choose it, in a plain sentence.
 */
about: Message,
/**
 * What the literature calls it.
 */
term: Message, };

export type StrayBackups = {
/**
 * The name of their folder.
 */
id: string,
/**
 * Both are unknown for a project that has not been opened since an earlier version backed it up.
 */
path: string | null, name: string | null, labels: number, bytes: number,
/**
 * Whether the project could be put back where it was.
 */
canRestore: boolean, };

export type Suggestion = { recipe: string,
/**
 * The commonest language besides English, if there is much that is not English.
 */
language: string | null,
/**
 * How long the usual model would take to read the corpus, if that is too long.
 */
seconds: number | null, };

export type Summary = { tally: Tally, trust: Trust, cautions: Array<Message>,
/**
 * Whether the machine's part comes from word counts, standing in for the chosen model.
 */
standIn: boolean,
/**
 * The extensions of the formats that suit these rows, and of the one nearest to their file's.
 */
formats: Array<string>, usualFormat: string, defaultPrefix: string,
/**
 * What follows it, where several questions are written.
 */
infix: string, columns: Array<AddedColumn>, };

export type Surroundings = { document: string, place: string, speaker: string,
/**
 * In order. They include those of speakers who are left out.
 */
before: Array<Neighbour>, after: Array<Neighbour>, };

export type Tables = { breakdowns: Array<By>,
/**
 * The column of weights.
 */
weight: number | null, };

export type Tally = { human: number, duplicate: number, imported: number, bulk: number, machine: number, none: number,
/**
 * References that are duplicates of another. No other figure counts them, so each paper counts once.
 */
merged: number,
/**
 * Rows in each class, from any source.
 */
byClass: Array<[ClassId, number]>, };

export type Task<Class = ClassId> = { "type": "singleLabel" } | { "type": "multiLabel" } | { "type": "search", class: Class, keywords: string,
/**
 * The class for those that may be of it, which count as finds too.
 */
maybe?: Class, };

export type Theme = "system" | "light" | "dark";

export type ThemeView = { name: string, definition: string,
/**
 * Of the rows that were looked at.
 */
share: number,
/**
 * The most typical first.
 */
examples: Array<string>,
/**
 * The class that most of its rows have, if there is one.
 */
mostly: ClassId | null, };

export type TrainingChoice = {
/**
 * A tuning's, or a classifier's.
 */
id: string,
/**
 * For one run at 100 labels, and one at 500.
 */
seconds: [number, number] | null, megabytes: number | null,
/**
 * Whether it was measured to help only with many classes.
 */
gainsLittle: boolean, };

export type TriedCheck = { number: number,
/**
 * As YYYY-MM-DD.
 */
date: string, state: CheckState, rows: number, seen: number,
/**
 * That of its intervals.
 */
confidence: number, result: CheckResult | null, };

export type Trust = "search" | "checked" | "checking" | "estimated" | "measured" | "cannotPredict" | "noEstimate" | "noMachine";

export type Tuning = "off" | "light" | "full";

export type TuningState = { "type": "idle" } | { "type": "running", encoding: boolean, share: number, secondsLeft: number | null, } | { "type": "failed", message: Message, };

export type TuningView = { state: TuningState,
/**
 * The labels given when the network in use was fine-tuned.
 */
tunedAt: number | null,
/**
 * Whether it could be fine-tuned now, and if not, after how many more labels.
 */
due: boolean, labelsLeft: number, };

export type Welcome = {
/**
 * Each is its id, then its plain name.
 */
encodings: Array<[string, Message]>, preferences: Preferences,
/**
 * It is still open if the page was merely loaded again.
 */
project: ProjectView | null, };

export type WhichRecords = { "type": "doubtful", at: number, } | { "type": "merged", at: number, } | { "type": "of", row: RowId, };

export type Why = "start" | "strategy" | "check" | "final" | "again" | "revisit";

export type Written = { rows: number, unlabelled: number, warnings: Array<Message>, };
