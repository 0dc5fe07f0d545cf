// The pages that list things. Each takes the report and the address's query, and gives its elements.
"use strict";

function overviewPage(report) {
  const tallies = new Map(report.topics.map((topic) => [topic, report.toolchains.map(() => ({}))]));
  for (const subject of report.cases) {
    const row = tallies.get(subject.topic);
    [...subject.verdicts].forEach((letter, column) => (row[column][letter] = (row[column][letter] ?? 0) + 1));
  }
  const cell = (topic, toolchain, tally) =>
    Object.entries(STATUSES)
      .filter(([letter]) => tally[letter])
      .map(([letter, status]) => [
        link("cases", { topic, toolchain: toolchain.id, status: status.name }, mark(letter, count(tally[letter]))),
        " ",
      ]);
  const rows = [...tallies].map(([topic, row]) => [
    link("cases", { topic }, topic),
    ...row.map((tally, column) => cell(topic, report.toolchains[column], tally)),
  ]);
  return [
    element("h1", {}, `${counted(report.cases.length, "case")} on ${counted(report.toolchains.length, "toolchain")}`),
    legend(),
    table(["Topic", ...report.toolchains.map(toolchainHeading)], rows),
  ];
}

const caseLink = (subject) => link("case", { file: subject.file, name: subject.name }, subject.name);

function findingSection(report, id, finding) {
  const cases = Object.keys(finding.cases).map((number) => report.cases[number]);
  const judged = (column) => cases.some((subject) => "pkxf".includes(subject.verdicts[column]));
  const ids = (having) =>
    report.toolchains
      .filter((toolchain, column) => judged(column) && Object.hasOwn(finding.toolchains, toolchain.id) === having)
      .map((toolchain) => toolchain.id)
      .join(", ") || "none";
  const workaround = report.byKey.get(finding.workaroundCase);
  const facts = [
    ["Present in", ids(true)],
    ["Absent from", ids(false)],
    ["Workaround", [finding.workaround, " ", workaround ? caseLink(workaround) : finding.workaroundCase]],
    ["Cases", [caseLink(cases[0]), cases.length > 1 && [", ", link("cases", { finding: id }, `all ${count(cases.length)}`)]]],
    finding.upstream && ["Upstream", element("a", { href: finding.upstream }, finding.upstream)],
  ].filter(Boolean);
  const list = facts.map(([term, detail]) => [element("dt", {}, term), element("dd", {}, detail)]);
  return element("section", {}, element("h2", {}, id), element("p", {}, finding.reason), element("dl", {}, list));
}

function findingsPage(report, firstQuery) {
  const draw = (query) => {
    const fits = fitsSearch(query);
    const chosen = Object.entries(report.findings).filter(
      ([id, finding]) =>
        fits(`${id} ${finding.reason}`.toLowerCase()) && (!query.toolchain || Object.hasOwn(finding.toolchains, query.toolchain)),
    );
    return paged("findings", query, chosen, "finding", (shown) => shown.map((pair) => findingSection(report, ...pair)));
  };
  const controls = choice("Present in", "toolchain", report.toolchainIds, firstQuery.toolchain);
  return [element("h1", {}, "Findings"), filtered("findings", firstQuery, controls, draw)];
}

const DISAGREEMENT = "toolchains disagree";

function caseFilter(report, query) {
  const fits = fitsSearch(query);
  const column = report.toolchainIds.indexOf(query.toolchain);
  const letter = letterOf(query.status);
  const finding = report.findings[query.finding];
  return (subject, number) => {
    const verdicts = column < 0 ? subject.verdicts : subject.verdicts[column];
    if (query.status === DISAGREEMENT && !(/[px]/.test(subject.verdicts) && /[kf]/.test(subject.verdicts))) return false;
    return (
      (letter ? verdicts.includes(letter) : verdicts !== "-") &&
      (!query.topic || subject.topic === query.topic) &&
      (!finding || finding.cases[number]) &&
      fits(subject.text)
    );
  };
}

function casesPage(report, firstQuery) {
  const row = (subject) => [
    [caseLink(subject), element("br", {}), element("small", {}, `${subject.file} · ${subject.rule}`)],
    ...[...subject.verdicts].map((letter) => mark(letter)),
  ];
  const draw = (query) =>
    paged("cases", query, report.cases.filter(caseFilter(report, query)), "case", (shown) =>
      table(["Case", ...report.toolchains.map(toolchainHeading)], shown.map(row)),
    );
  const controls = [
    choice("Topic", "topic", report.topics, firstQuery.topic),
    choice("Toolchain", "toolchain", report.toolchainIds, firstQuery.toolchain),
    choice("Status", "status", [...Object.values(STATUSES).map((status) => status.name), DISAGREEMENT], firstQuery.status),
    choice("Finding", "finding", Object.keys(report.findings).sort(), firstQuery.finding),
  ];
  return [element("h1", {}, "Cases"), legend(), filtered("cases", firstQuery, controls, draw)];
}

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

function barChart({ subject, measure, bars }) {
  const longest = Math.max(...bars.map(([, value]) => value)) || 1;
  const rows = bars.map(([id, value]) => {
    const bar = element("span", { class: "bar" });
    bar.style.width = `${(14 * value) / longest}rem`;
    return element("tr", {}, element("th", { scope: "row" }, id), element("td", {}, bar, " ", compact.format(value).replace("B", "G")));
  });
  const unit = measure === "throughput" ? "operations a second; more is better" : `${measure}; fewer is better`;
  const caption = element("caption", {}, caseLink(subject), element("br", {}), element("small", {}, `${subject.file}: ${unit}`));
  return element("table", { class: "chart" }, caption, element("tbody", {}, rows));
}

function workloadsPage(report, firstQuery) {
  const charts = new Map();
  for (const [number, column, measurements] of report.measurements)
    for (const [measure, value] of Object.entries(measurements)) {
      const key = `${number} ${measure}`;
      if (!charts.has(key)) charts.set(key, { subject: report.cases[number], measure, bars: [] });
      charts.get(key).bars.push([report.toolchainIds[column], Number(value)]);
    }
  const all = [...charts.values()];
  const draw = (query) => {
    const fits = fitsSearch(query);
    const chosen = all.filter((chart) => fits(chart.subject.text) && (!query.measure || chart.measure === query.measure));
    return paged("workloads", query, chosen, "chart", (shown) => element("div", { class: "charts" }, shown.map(barChart)), 30);
  };
  const controls = choice("Measure", "measure", [...new Set(all.map((chart) => chart.measure))], firstQuery.measure);
  return [element("h1", {}, "Workloads"), filtered("workloads", firstQuery, controls, draw)];
}
