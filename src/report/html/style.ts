export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --panel: #f6f8fa; --line: #d1d9e0; --text: #1f2328; --quiet: #59636e;
  --good: #116329; --bad: #c21a26; --warn: #8a5c00; --accent: #0969da; --added: #dafbe1; --removed: #ffebe9;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --panel: #151b23; --line: #3d444d; --text: #f0f6fc; --quiet: #9ba3ad;
    --good: #56d364; --bad: #ff8a82; --warn: #e3b341; --accent: #4493f8; --added: #12301c; --removed: #3a181b;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  max-width: 62rem; margin: 0 auto; padding: 1.5rem 1rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: 1.5rem; }
h2 { display: inline; font-size: 1.05rem; }
h3 { margin: 1rem 0 0.25rem; font-size: 1rem; }
p { margin: 0.35rem 0; }
i { color: var(--quiet); font-style: normal; font-weight: normal; }
code, pre { font: 13px/1.5 ui-monospace, monospace; }
code { padding: 0.1em 0.3em; border-radius: 4px; background: #8882; }
pre {
  max-height: 24rem; margin: 0.35rem 0; padding: 0.4rem 0.6rem; border-radius: 6px; background: var(--panel);
  overflow: auto; white-space: pre-wrap;
}
.good { color: var(--good); }
.bad { color: var(--bad); }
.warn { color: var(--warn); }
.quiet, footer, figcaption, dt, output { color: var(--quiet); }
.diff { padding: 0.4rem 0; }
.diff span { display: block; padding: 0 0.6rem; }
.diff .good { background: var(--added); }
.diff .bad { background: var(--removed); }
table { margin: 0.5rem 0; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.25rem 1.25rem 0.25rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
.overview { display: flex; flex-wrap: wrap; gap: 0.5rem 3rem; align-items: center; justify-content: space-between; margin: 0.5rem 0; }
.overview :is(td, th) + * { text-align: right; }
figure { flex: 0 1 26rem; margin: 0; text-align: center; font-size: 13px; }
svg line { stroke: var(--line); }
svg text { fill: var(--quiet); font-size: 11px; text-anchor: end; dominant-baseline: middle; }
svg polyline { fill: none; stroke: var(--quiet); stroke-width: 1.5; }
svg circle { fill: currentColor; }
form {
  position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 0.4rem; align-items: center;
  padding: 0.6rem 0; background: var(--page);
}
[type=search], label { padding: 0.2rem 0.7rem; border: 1px solid var(--line); border-radius: 6px; background: none; font: inherit; }
[type=search] { flex: 1 1 16rem; }
[type=radio] { position: absolute; opacity: 0; }
label, summary { cursor: pointer; }
label:has(:checked) { border-color: var(--accent); box-shadow: inset 0 0 0 1px var(--accent); }
label:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 1px; }
.section { margin: 0.75rem 0; }
.section:not([open]) { margin: 0; }
h2:is(.quiet, .good) { font-size: 1em; font-weight: normal; }
.section > summary { margin-bottom: 0.35rem; }
.item { margin-top: -1px; padding: 0.4rem 0.75rem; border: 1px solid var(--line); }
:is(.item, .step):nth-child(n + 50) { content-visibility: auto; contain-intrinsic-size: auto 1.5rem; }
.item > summary > code:first-child, .row > span > code:first-child { padding: 0; background: none; font-weight: 600; }
.row { display: flex; gap: 0.25rem; align-items: baseline; }
summary.row:hover { color: var(--accent); }
summary.row::after { content: "›"; width: 1rem; color: var(--quiet); text-align: center; }
[open] > summary.row::after { rotate: 90deg; }
.mark { display: inline-block; flex: none; width: 1.25rem; }
.time { flex: none; margin-left: auto; color: var(--quiet); font-size: 13px; }
progress { width: 4rem; height: 4px; margin-left: 0.5rem; border: 0; background: var(--panel); vertical-align: middle; appearance: none; }
progress::-webkit-progress-bar { background: var(--panel); }
progress::-webkit-progress-value { background: var(--quiet); }
progress::-moz-progress-bar { background: var(--quiet); }
.body { padding-left: 1.1rem; }
.step { margin-top: 0.5rem; }
dl { display: grid; grid-template-columns: 5.5rem minmax(0, 1fr); gap: 0.25rem 0.5rem; align-items: baseline; margin: 0.25rem 0 0 1.5rem; }
dt { font-size: 13px; }
dd, dd > :is(p, pre) { margin: 0; }
.said { white-space: pre-wrap; }
footer { margin-top: 1.5rem; font-size: 13px; }
`;
