// Generated from Rust: UPDATE_TYPES=1 scripts/test rewrites it.

export type AppEvent = { "type": "project" } & ProjectView | { "type": "progress", share: number, };

export type Chart = { svg: string, shows: Measure,
/**
 * For the page's tooltip.
 */
points: Array<ChartPoint>, };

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
 * `None` unless this build can use a GPU that this machine has.
 */
gpu: GpuChoice | null, };

export type ClassScore = { agreed: number, given: number, predicted: number, };

export type ClassView = { name: string, labels: number, };

export type Confusion = { evidence: Evidence,
/**
 * What that is, and how far it can be trusted.
 */
note: string, classes: Array<ClassScore>,
/**
 * The person's class, the machine's, and how often, for the pairs that occur.
 */
cells: Array<[number, number, number]>, };

export type Cost = {
/**
 * To download; `None` if the model is here.
 */
megabytes: number | null,
/**
 * To encode the corpus from scratch, on the CPU.
 */
seconds: number | null, };

export type DocumentView = {
/**
 * From 1.
 */
row: number, text: string,
/**
 * The text is longer than what is shown.
 */
cut: boolean,
/**
 * The rows that have this text, itself included.
 */
copies: number, why: Why, };

export type Doubt = {
/**
 * From 1.
 */
row: number, text: string, given: number, suggested: number, };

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

export type Find = { class: string,
/**
 * Words that such documents are likely to hold. May be empty.
 */
keywords: string, };

export type Frame = { width: number, height: number, line: [number, number, number], grid: [number, number, number], text: [number, number, number], };

export type GpuChoice = { name: string, wanted: boolean, };

export type Hit = {
/**
 * From 1.
 */
row: number, excerpt: string, class: number | null, };

export type Interval = { value: number, low: number, high: number, };

export type LastStep = { "type": "decision", excerpt: string, class: number | null, } | { "type": "checkBegun" } | { "type": "checkEnded" };

export type Measure = "accuracyPlus" | "estimate" | "shareLabelled" | "finds";

export type Method = { recipe: string,
/**
 * A catalogue id, `owner/name`, or the absolute path of a folder.
 */
representation: string, pooling: Pooling, classifier: string, strategy: string, };

export type MethodChoice = { recipe: string | null, representation: string | null, pooling: Pooling | null, classifier: string | null, strategy: string | null, };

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

export type ProblemCode = "cancelled" | "encoding" | "layout" | "wouldReplaceInput" | "recoverable" | "other";

export type ProjectView = {
/**
 * Rises with every view. Replies and events can cross, and the page keeps the newer.
 */
version: number, path: string, name: string, rows: number, labelled: number, parked: number, classes: Array<ClassView>,
/**
 * `None` while the first round runs, once `finished`, and after a final check.
 */
document: DocumentView | null,
/**
 * Every document is labelled or parked.
 */
finished: boolean, last: LastStep | null,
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
checkOutdated: boolean, method: Method, model: ModelState,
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

export type Recent = { path: string, name: string, folder: string, };

export type RecipeChoice = { representation: string, classifier: string, strategy: string, id: string, name: string, about: string, term: string, };

export type Reply = { "type": "welcome", recent: Array<Recent>, encodings: Array<[string, string]>, } | { "type": "preview" } & Preview | { "type": "plan" } & Plan | { "type": "project" } & ProjectView | { "type": "choices" } & Choices | { "type": "chart" } & Chart | { "type": "quality" } & QualityView | { "type": "hits", hits: Array<Hit>, } | { "type": "summary", tally: Tally, standIn: boolean,
/**
 * Whether the rows can be written as RIS.
 */
references: boolean, } | { "type": "commonest", texts: Array<[string, number]>, } | { "type": "exported" } & Written | { "type": "done" };

export type RepresentationChoice = {
/**
 * `None` for one that needs no model.
 */
cost: Cost | null, id: string, name: string, about: string, term: string, };

export type Request = { "type": "welcome" } | { "type": "open", paths: Array<string>, encoding: string | null, headerRow: number | null, separator: string | null, sheet: string | null, } | { "type": "restore", path: string, } | { "type": "commonest", text: Array<string>, } | { "type": "sample" } | { "type": "plan", roles: Roles, } | { "type": "start", roles: Roles, classes: Array<string>, find: Find | null, method: MethodChoice, path: string, download: boolean, } | { "type": "view" } | { "type": "decide", row: number, class: number | null, } | { "type": "undo" } | { "type": "revisit" } | { "type": "choices" } | { "type": "setMethod", method: MethodChoice, download: boolean, } | { "type": "useGpu", wanted: boolean, } | { "type": "resume" } | { "type": "pause" } | { "type": "chart", frame: Frame | null, } | { "type": "saveChart", path: string, png: Array<number> | null, } | { "type": "saveReport", path: string, } | { "type": "quality" } | { "type": "setTarget", target: number, } | { "type": "beginCheck", rows: number, } | { "type": "endCheck" } | { "type": "review", row: number, class: number, } | { "type": "lookUp", words: string, } | { "type": "mark", row: number, class: number, } | { "type": "summary" } | { "type": "export", path: string, options: ExportOptions, } | { "type": "cancel" };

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
noAnswer: Array<string>, };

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

export type Suggestion = { recipe: string,
/**
 * The commonest language besides English, if there is much that is not English.
 */
language: string | null,
/**
 * How long the model would take to read the corpus, if that is too long.
 */
seconds: number | null, };

export type Tally = { human: number, duplicate: number, imported: number, machine: number, none: number,
/**
 * Rows in each class, from any source.
 */
byClass: Array<number>, };

export type Why = "start" | "strategy" | "check" | "final" | "revisit";

export type Written = { rows: number, unlabelled: number, warnings: Array<string>, };
