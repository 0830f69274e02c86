"use strict";var P=Object.freeze,ie=Object.defineProperty;var F=(y,$)=>P(ie(y,"raw",{value:P($||y.slice())}));var H;exports.id=6030,exports.ids=[6030],exports.modules={36030:((y,$,l)=>{l.r($),l.d($,{renderHtml:()=>re});var B=l(77598),W=l(64312),O=l(6667),D=l(38003),J=l(83173),A=l(59553),w=l(50110),v=l(88519),
E=l(58514),g=l(84097);const Q={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function z(e){return e===!1||e===void 0?"":Array.isArray(e)?e.map(z).join(""):typeof e=="object"?e.html:(0,O.jQ)(String(e)).
replace(/[&<>"]/g,t=>Q[t]??"")}function s(e,...t){return{html:e.map((n,o)=>n+z(t[o])).join("")}}function d(e){return s`${(0,g.Xe)(e).map(t=>t.code?s`<code>${t.text}</code>`:t.text)}`}const T=200;function C([
e=[],...t]){const n=e.map(a=>s`<th>${d(a)}</th>`),o=t.map(a=>s`<tr>${a.map(r=>s`<td>${d(r)}</td>`)}</tr>`);return s`<table><thead><tr>${n}</tr></thead><tbody>${o}</tbody></table>`}function j(e){switch(e.
kind){case"text":return s`<p>${d(e.text)}</p>`;case"table":return C(e.rows);case"code":return s`<pre>${(0,g.TV)(e,T).join(`
`)}</pre>`;case"file":return s`<details><summary>${e.title}</summary><pre>${(0,g.c0)(e).join(`
`)}</pre></details>`;case"diff":{const t=(0,g.TV)(e,T).map(n=>s`<span class="${(0,g.gG)(n)}">${n}\n</span>`);return s`<pre class="diff">${t}</pre>`}}}const x=4e3;function b(e){const{tone:t,word:n,mark:o}=v.
f[e];return s`<b class="mark ${t}" role="img" aria-label="${n}" title="${n}">${o}</b>`}function I(e,t){const n=s`<progress value="${Math.round(e)}" max="${Math.ceil(t)}" aria-hidden="true"></progress>`;
return s`<span class="time">${(0,v.p0)(e)}${n}</span>`}function p(e,t){if(!t)return;const n=t.length<=x&&!/\d{16}/.test(t)?(0,A.qF)(t):void 0,a=!(t.length<=100)&&((0,A.OW)(n)||Array.isArray(n))?JSON.stringify(
n,null,2):t;return s`<dt>${e}</dt><dd><pre>${(0,w.$Q)(a.replaceAll(`\r
`,`
`),x)}</pre></dd>`}function Y(e,t){const n=typeof e.input=="string"?e.input:JSON.stringify(e.input),o=e.assertions.map(({passed:c,message:u})=>s`<p>${b(c?"pass":"fail")}${d([u])}</p>`),a=[p("Input",n===
"{}"?"":n),p(e.truncated?`Start of ${(0,v.Ej)(e.truncated.bytes)}`:"Output",e.output),p("Structured",e.structured),p("Error",e.error),o.length>0&&s`<dt>Checks</dt><dd>${o}</dd>`],r=s`<span>${d([{name:e.
step_id}])} <i>${e.kind} ${e.tool}</i></span>`;return s`<div class="step"><div class="row">${b(e.status)}${r}${I(e.duration_ms,t)}</div><dl>${a}</dl></div>\n`}function G(e){if(e.role!=="tool")return s`<dt>${e.
role==="user"?"User":"Model"}</dt><dd class="said">${(0,w.$Q)(e.text,x)}</dd>`;const{call:t,result:n}=e,o=[p("Arguments",JSON.stringify(t.arguments)),p("Result",n||t.failed)];return s`<dt>Call</dt><dd>${d(
[{name:t.name},...(0,E.Yg)(t)])}</dd>${o}`}function K({result:e,change:t},n){const{models:o,metrics:a=[]}=e;return s`${[[e.file,e.error,e.known_failure].map(r=>r&&s`<p class="quiet">${r}</p>`),e.steps.
map(r=>Y(r,n)),!!o?.transcript.length&&s`<h3>Conversation <i>${o.model}</i></h3><dl class="conversation">${o.transcript.map(G)}</dl>`,a.length>0&&s`<h3>Scores</h3>`,a.map(r=>s`<p>${b(r.passed?"pass":"\
fail")}${d((0,E.ir)(r,t))}</p>`)]}`}const N=["error","fail","known_failure","skip","pass"];function U(e,t){const n=e.reduce((a,{result:r})=>Math.max(a,r.duration_ms),1),o=e.toSorted((a,r)=>N.indexOf(a.
result.status)-N.indexOf(r.result.status)).map(a=>{const{result:r}=a,c=s`${b(r.status)}<span>${d((0,v.t2)(r))}</span>${I(r.duration_ms,n)}`;return s`<details class="item" data-tags="${t(r)}"><summary class="row">${c}</summary><div class="body">${K(
a,n)}</div></details>\n`});return s`<details class="section" id="cases" open><summary><h2>All cases</h2></summary>${o}</details>`}var V=l(15382);const X={Failed:({result:e})=>(0,V.DI)(e),Regressed:({change:e})=>e?.
change==="regression",Changed:({change:e})=>e?.change==="changed",Passed:({result:e})=>e.status==="pass","Known failures":({result:e})=>e.status==="known_failure",Skipped:({result:e})=>e.status==="ski\
p",Simulated:({result:e})=>e.mode==="simulation",Conversations:({result:e})=>e.models?.transcript.length};function Z(e){const t=Object.entries(X),n=new Map(e.map(a=>[a.result,t.flatMap(([r,c])=>c(a)?[
r]:[])])),o=t.map(([a,r])=>{const c=e.filter(r).length;return c>0&&s`<label><input type="radio" name="filter" value="${a}">${a} <i>${c}</i></label>`});return{controls:s`<form role="search" autocomplete="off" hidden><input type="search" name="query" aria-label="Search" placeholder="Search names, outputs, messages"><label><input type="radio" name="filter" value="" checked>All</label>${o}<output name="status"></output></form>`,
tagsOf:a=>(a&&n.get(a)?.join())??""}}const R=`
const form = document.querySelector("form");
const findAll = (parent, selector) => [...parent.querySelectorAll(selector)];
const sections = findAll(document, ".section").map((section) => ({ section, wasOpen: section.open }));
const texts = new Map();

function has(element, words) {
  if (!texts.has(element)) texts.set(element, element.textContent.toLowerCase());
  return words.every((word) => texts.get(element).includes(word));
}

// Within a case, a search narrows the steps too, unless what it found is not in any one step.
function narrow(item, filter, words) {
  const matches = (!filter || item.dataset.tags.split(",").includes(filter)) && has(item, words);
  item.toggleAttribute("hidden", !matches);
  const steps = matches ? findAll(item, ".step") : [];
  const isInStep = steps.some((step) => has(step, words));
  for (const step of steps) step.toggleAttribute("hidden", isInStep && !has(step, words));
  return matches;
}

form.hidden = false;
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  const words = form.query.value.toLowerCase().split(" ").filter(Boolean);
  const filter = form.filter.value;
  for (const { section, wasOpen } of sections) {
    section.hidden = findAll(section, ".item").filter((item) => narrow(item, filter, words)).length === 0;
    section.open = wasOpen || words.length > 0;
  }
  form.status.value = sections.every(({ section }) => section.hidden) ? "Nothing found" : "";
});
`;var _=l(35182);const ee=50,m={left:44,right:410,top:10,bottom:100};function te(e){const t=(0,_.RS)(e,ee);if(t.length<2)return;const n=Math.min(.9,Math.floor(Math.min(...t.map(({rate:i})=>i))*10)/10),
o=i=>(m.left+(m.right-m.left)*i/(t.length-1)).toFixed(1),a=i=>(m.bottom-(m.bottom-m.top)*(i-n)/(1-n)).toFixed(1),r=[n,(n+1)/2,1].map(i=>s`<line x1="${m.left}" x2="${m.right}" y1="${a(i)}" y2="${a(i)}"/><text x="${m.
left-8}" y="${a(i)}">${(0,w.KN)(i)}</text>`),c=t.map(({run:i,rate:f},k)=>{const S=`${(i.commit??i.run_id).slice(0,7)}: ${i.passed} of ${i.total_cases} passed`;return s`<circle class="${f===1?"good":"b\
ad"}" cx="${o(k)}" cy="${a(f)}" r="3.5"><title>${S}</title></circle>`}),u=`Pass rate of the last ${t.length} runs, ending with this one`,h=t.map(({rate:i},f)=>`${o(f)},${a(i)}`).join(" ");return s`<figure><svg viewBox="0 0 420 110" role="img" aria-label="${u}">${r}<polyline points="${h}"/>${c}</svg><figcaption>${u}</figcaption></figure>`}
const M=`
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
summary.row::after { content: "\u203A"; width: 1rem; color: var(--quiet); text-align: center; }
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
`,ne=10,L=e=>`'sha256-${(0,B.createHash)("sha256").update(e).digest("base64")}'`,se=`default-src 'none'; style-src ${L(M)}; script-src ${L(R)}; img-src data:`;function ae({title:e,details:t},n,o){const a=t?.()??
[];if(a.length===0)return s`<div class="item" data-tags="${n}">${d(e)}</div>\n`;const r=s`<summary>${d(e)}</summary><div class="body">${a.map(j)}</div>`;return s`<details class="item" data-tags="${n}"${o&&
" open"}>${r}</details>\n`}function re(e,t){const n=(0,J.k)(e,t),o=(0,D.nO)(e),{controls:a,tagsOf:r}=Z(o),c=({title:h,tone:i,folded:f,items:k})=>{const S=k.map((q,oe)=>ae(q,r(q.result),oe<ne));return s`<details class="section"${!f&&
" open"}><summary><h2 class="${i}">${h}</h2></summary>${S}</details>\n`},u=s(H||(H=F([`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="`,`">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>`,`</title>
<style>`,`</style>
</head>
<body>
<header>
<h1 class="`,'">',`</h1>
<p>`,`</p>
<div class="warn">`,`</div>
<div class="overview">`,"",`</div>
`,`
</header>
<main>
`,`
`,`
`,`
</main>
<footer>`,"<br>Run ",`</footer>
<script>`,`<\/script>
</body>
</html>
`])),se,(0,W.Pl)(e),{html:M},n.tone,n.verdict,d(n.why),n.warnings.map(j),C(n.table),te(e),n.facts.map(h=>s`<p class="quiet">${d(h)}</p>`),a,n.sections.map(c),o.length>0&&U(o,r),d(n.provenance),d([{place:e.
record.run_id}]),{html:R});return(0,O.pq)(u.html)}})};
