// The page of one case: its source, with what every toolchain said beside it.
"use strict";

const awaitedDetails = new Map();

// Each script of files/ calls this.
function receiveDetails(details) {
  awaitedDetails.get(details.number).resolve(details);
}

function detailsOf(number) {
  if (!awaitedDetails.has(number)) {
    const awaited = {};
    awaited.promise = new Promise((resolve, reject) => Object.assign(awaited, { resolve, reject }));
    awaitedDetails.set(number, awaited);
    const script = element("script", { src: `files/${number}.js` });
    script.onerror = () => awaited.reject(new Error(`files/${number}.js is missing from this report.`));
    document.body.append(script);
  }
  return awaitedDetails.get(number).promise;
}

function listing(text, firstLine, flagged) {
  const lines = text.trimEnd().split("\n").map((line, offset) => {
    const number = firstLine + offset;
    const gutter = element("span", { class: "gutter" }, `${flagged.has(number) ? "▶" : " "}${String(number).padStart(5)}  `);
    return element(flagged.has(number) ? "mark" : "span", {}, gutter, line, "\n");
  });
  return element("pre", {}, lines);
}

function answerSection({ said, by }) {
  const diagnostics = (said.diagnostics ?? []).map((each) =>
    element("li", {}, `${each.line ? `line ${each.line}` : "no line"}: ${each.severity} (${each.classes}): `, element("code", {}, each.text)),
  );
  const problems = (said.problems ?? []).filter((problem) => !problem.startsWith("unexpected error"));
  const measurements = Object.entries(said.measurements ?? {}).map(([name, value]) => `${name}: ${count(value)}`);
  const remarks = [said.expected && `Expected: ${said.expected}`, ...problems, said.reason, ...measurements].filter(Boolean);
  return element(
    "section",
    {},
    element("h2", {}, mark(letterOf(said.status)), ` ${said.status}`, said.outcome && `: ${said.behaviour ?? said.outcome}`, said.deviation && ` (${said.deviation})`),
    element("p", {}, element("small", {}, by.join(", "))),
    remarks.map((remark) => element("p", {}, remark)),
    element("ul", {}, diagnostics),
  );
}

async function casePage(report, query) {
  const subject = report.byKey.get(`${query.file}:${query.name}`);
  if (!subject) throw new Error("This report has no such case.");
  const file = await detailsOf(subject.fileNumber);
  const details = file.cases[subject.name];
  const flagged = new Set(details.answers.flatMap(({ said }) => (said.diagnostics ?? []).map((each) => each.line)));
  const rule = report.rules[subject.rule];
  const source = details.source
    ? [file.preamble && listing(file.preamble, 1, flagged), listing(details.source, details.line, flagged)]
    : element("p", {}, "The source was not found, or has changed since the run.");
  return [
    element("h1", {}, subject.name),
    element("p", {}, link("cases", { search: subject.file }, subject.file)),
    rule && element("p", {}, link("cases", { search: subject.rule }, subject.rule), `: ${rule.statement} `, element("small", {}, rule.source)),
    element("div", { class: "beside" }, element("div", {}, source), element("div", {}, details.answers.map(answerSection))),
  ];
}
