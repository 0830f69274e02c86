"use strict";exports.id=243,exports.ids=[243],exports.modules={52942:((U,v,n)=>{n.d(v,{Bo:()=>_,RI:()=>l,hA:()=>T,yo:()=>e});var t=n(62791),f=n(13856),r=n(82719);function _(){return"was changed"}function l(u,g){const a=new Set(
g.map(y=>(0,f.dj)(y)));return u.filter(y=>!a.has((0,f.dj)(y)))}function e(u){try{return new RegExp(u),[]}catch(g){return[`is not a JavaScript regular expression: ${(0,t.bD)(g).split(": ").at(-1)}.`]}}
function T(u){const g=e(u);return g.length>0?g:!/(?<!\[)\^|\$|\\B|\(\?<?[=!]/.test(u.replace(/^\^/,""))&&(0,r.F)("The pattern",()=>new RegExp(u).test(""))?["matches every text, so it cannot fail."]:[]}}),
66162:((U,v,n)=>{n.d(v,{AR:()=>M,Qh:()=>d,U1:()=>D,jo:()=>A,o_:()=>i});var t=n(94343),f=n(43759),r=n(62791),_=n(57964),l=n(28128),e=n(13856),T=n(82719),u=n(2837),g=n(52942),a=n(31726);const y=10,s=/^(?:\$(?:schema|id|comment|defs)|definitions|title|description|default|examples|deprecated)$/;
function i({output:c,structured:$}){return $===void 0?(0,e.qF)(c):$}function o(c){return($,P)=>{const S=i(P);return S!==void 0?c($,S):{passed:!1,message:"The output is not JSON, and there is no struct\
uredContent",expected:(0,e.dj)($,2),received:P.output}}}function m(c){return typeof c=="object"&&c!==null&&Object.keys(c).length===0}function E(c){return typeof c=="number"?Math.abs(c)>Number.MAX_SAFE_INTEGER&&
Math.abs(c)<=2**64:typeof c=="object"&&c!==null&&Object.values(c).some(E)}function p(c){return E(c)?["has an integer too large to compare exactly. Check its digits, in quotes, with output_contains."]:
[]}const M={description:"The JSON holds at least this: objects may have more keys, and lists more items, in any order.",shape:t.KCZ([_.o$,t.YOg(_.P8),t.YjP().check(f.Fk(/^\{\{.*\}\}$/,"must be a mappi\
ng or a list."))]),problems:c=>m(c)?[`is empty. To expect empty JSON, write json_path: { $: ${(0,e.dj)(c)} }.`]:p(c),check:o((c,$)=>(0,a.v)($,c)?{passed:!0,message:"The JSON holds the expected values"}:
{passed:!1,message:"The JSON does not hold the expected values",expected:(0,e.dj)(c,2),received:(0,e.dj)((0,a.H)($,c),2)}),loosening:(c,$)=>(0,a.v)($,c)?void 0:"no longer checks all that it did"};function j(c,$){
return`${c}: ${$===void 0?"(nothing)":(0,e.dj)($,2)}`}async function K(c){const{JSONPathEnvironment:$}=await n.e(393).then(n.t.bind(n,50393,19));return new $({maxRecursionDepth:1e3}).compile(c)}async function b(c,$,P){
const S=await K(c),k=()=>Array.from(S.lazyQuery($),({value:W})=>W),R=/\b(?:match|search)\(/.test(c)?(0,T.F)(c,k):k();return S.singularQuery()||R.length===1&&!Array.isArray(P)||R.length===0?R[0]:R}async function x(c){
try{return await K(c),[]}catch($){const P=c.startsWith("$")?"":" A path starts with $, as in $.items[0].id.";return[`has the invalid JSONPath "${c}": ${(0,r.bD)($)}.${P}`]}}const D={description:"The v\
alue at each JSONPath (RFC 9535) equals this. A path that selects nothing fails.",shape:_.o$,async problems(c){return m(c)?["is empty, so it cannot fail."]:[...p(c),...(await Promise.all(Object.keys(c).
map(x))).flat()]},check:o(async(c,$)=>{const P=[];for(const[S,k]of Object.entries(c)){const R=await b(S,$,k);(0,e.Vk)(R,k)||P.push({path:S,wanted:k,found:R})}return P.length===0?{passed:!0,message:`As\
 expected at ${(0,u.XT)(Object.keys(c))}`}:{passed:!1,message:(0,u.XT)(P.map(({path:S,found:k})=>`${S} ${k===void 0?"selects nothing":"differs"}`)),expected:P.map(({path:S,wanted:k})=>j(S,k)).join(`
`),received:P.map(({path:S,found:k})=>j(S,k)).join(`
`)}}),loosening(c,$){const P=(0,g.RI)(Object.entries(c),Object.entries($)).map(([S])=>S);return P.length>0?`dropped or changed ${(0,u.XT)(P)}`:void 0}};function d(c,$){const P=$.slice(0,y),S=new Map(P.
map(({path:k,value:R})=>[k,R]));return{passed:!1,message:`${c}: ${(0,u.XT)($.map(({path:k,rule:R})=>`${k} ${R}`))}`,expected:[...new Set(P.map(({path:k,rule:R})=>`${k}: ${R}`))].join(`
`),received:[...S].map(([k,R])=>j(k,R)).join(`
`)}}function h(c){return Object.entries(c).filter(([$])=>!s.test($))}function O(c){const $=h(c).map(([P])=>P);return $.every(P=>/properties$|^required$/i.test(P))?"object":$.every(P=>/(items|contains)$/i.
test(P))?"array":void 0}const A={description:"The JSON satisfies this JSON Schema (2020-12 or draft-07). Formats are checked.",shape:_.o$,async problems(c){try{await(0,l.qA)(c,"fixture")}catch(P){return[
`is not a valid JSON Schema: ${(0,r.bD)(P)}`]}const $=([P,S])=>!["const","not"].includes(P)&&m(S);return h(c).every($)?["accepts any JSON, so it checks nothing."]:[]},check:o(async(c,$)=>{const P=(await(0,l.
qA)(c,"fixture"))($),S=O(c);return S&&P.push(...(await(0,l.qA)({type:S},"fixture"))($)),P.length===0?{passed:!0,message:"The JSON satisfies the schema"}:d("The JSON breaks the schema",P)}),loosening:(c,$)=>(0,e.
Vk)(C(c),C($))?void 0:(0,g.Bo)()};function C(c){if(!(0,e.OW)(c))return c;const{title:$,description:P,$comment:S,...k}=c;return k}}),33487:((U,v,n)=>{n.d(v,{k:()=>a});var t=n(94343),f=n(43759),r=n(57964),
_=n(13856),l=n(2837),e=n(52942);function T(y,s){return{description:y,shape:(0,r.h9)(s),loosening(i,o){const m=(0,e.RI)((0,r.c3)(i),(0,r.c3)(o)).map(E=>(0,_.dj)(E));return m.length>0?`no longer checks ${(0,l.
XT)(m)}`:void 0}}}const u=t.YjP().check(f.Fk(/\S/,"must not be empty.")),g={...T("An assistant turn contains this text, ignoring case and spacing, or matches this regular expression.",t.KCZ([u,t.rej({
matches:r.Uq})])),problems:y=>(0,r.c3)(y).flatMap(s=>typeof s=="string"?[]:(0,e.hA)(s.matches))},a={called_tool_with:T("Some successful call to the tool has at least these arguments.",t.rej({tool:r.Uq,
args:r.o$})),called_tool_once:T("Exactly one call to the tool succeeded, and it has at least these arguments.",t.KCZ([r.Uq,t.rej({tool:r.Uq,args:t.lqM(r.o$)})])),never_called_tool:T("The model never t\
ried to call the tool.",r.Uq),failed_tool_call:T("At least one call to the tool failed.",r.Uq),said:g,judgment:T("A judging model finds that the conversation meets these criteria.",u),called_tools_in_order:{
description:"These tools were called successfully in this order, with any others in between.",shape:(0,r.Nu)(r.Uq),loosening:e.Bo},called_no_tools:{description:"The model never tried to call any tool.",
shape:t.euz(!0),loosening:e.Bo}}}),50769:((U,v,n)=>{n.d(v,{Y:()=>D});var t=n(94343),f=n(43759),r=n(57964),_=n(13856),l=n(52942);const e={description:"The step's own tool has this name.",shape:r.Uq,check(d,{
target:h}){return h===d?{passed:!0,message:`Called "${h}"`}:{passed:!1,message:`Called "${h}", not "${d}"`,expected:d,received:h}},loosening:l.Bo},T={description:"The call takes less than this many mi\
lliseconds. The server's start is not counted.",shape:t.aig().check(f.Tx(0)),check(d,{duration_ms:h}){const O=h<d;return{passed:O,message:`Took ${Math.floor(h)} ms, ${O?"":"not "}under ${d} ms`}},loosening:(d,h)=>h>
d?`rose from ${d} to ${h} ms`:void 0},g={description:"A model, asked with prompt_template, scores the output at least min_score.",shape:t.rej({prompt_template:r.Uq,min_score:t.aig().check(f.qm(0),f.Zm(
1)),model:(0,r.uK)("The judging model.",r.Uq),expected:(0,r.uK)("The text that {expected} stands for.",r.Qq)}),hasEffects:!0,problems({prompt_template:d,min_score:h,expected:O}){const A=[],C=c=>String(
d).includes(c);return C("{actual}")||A.push("has no {actual} in its prompt_template, so the judge never sees the output."),C("{expected}")&&O===void 0&&A.push('uses {expected} but has no "expected".'),
h===0&&A.push("has a min_score of 0, so it cannot fail."),A},check:(d,{judge:h,output:O})=>h(d,O),loosening(d,h){return h.min_score<d.min_score?`min_score fell from ${d.min_score} to ${h.min_score}`:(0,_.
Vk)(d,{...h,min_score:d.min_score})?void 0:(0,l.Bo)()}};var a=n(66162),y=n(1176),s=n(82719),i=n(2837);function o(d){return(0,i.XT)(d.map(h=>JSON.stringify(h)),10)}function m(d){const h=(0,r.c3)(d);return h.
length===0||h.includes("")?["is empty, so it checks nothing."]:[]}function E(d,h,O){const A=(0,r.c3)(d).filter(C=>!(0,r.c3)(h).some(c=>O(C,c)));return A.length>0?`no longer checks ${o(A)}`:void 0}const p={
description:"The output contains this text, or each of these. Case matters.",shape:(0,r.h9)(r.Uq),problems:m,check(d,{output:h}){const O=(0,r.c3)(d).map(_.e1),A=O.filter(c=>!h.includes(c));return A.length===
0?{passed:!0,message:`Output contains ${o(O)}`}:{passed:!1,message:`Output does not contain ${o(A)}`,expected:A.join(`
`),received:h}},loosening:(d,h)=>E(d,h,(O,A)=>A.includes(O))};function M(d,h){const O=d.indexOf(h);if(O<0)return h;const A=d.indexOf(`
`,O+h.length);return d.slice(d.lastIndexOf(`
`,O)+1,A<0?void 0:A)}const j={description:"The output does not contain this text, or any of these. Case matters.",shape:(0,r.h9)(r.Uq),problems:m,check(d,{output:h,redact:O}){const A=(0,r.c3)(d).map(_.
e1),C=A.filter(P=>h.includes(P));if(C.length===0)return{passed:!0,message:`Output does not contain ${o(A)}`};const c=`Output contains ${o(C)}, which it must not`,$=O(h);return{passed:!1,message:c,expected:"",
received:C.map(P=>M($,P)).join(`
`)}},loosening:(d,h)=>E(d,h,(O,A)=>O.includes(A))},K={description:"The output is exactly this text, untrimmed.",shape:r.Qq,check(d,{output:h}){const O=(0,_.e1)(d);if(h===O)return{passed:!0,message:"Ou\
tput equals the expected text"};const A=c=>c.replace(/\s+/g,"");return{passed:!1,message:`Output differs from the expected text${A(h)===A(O)?" in white space or line endings only":""}`,expected:O,received:h}},
loosening:l.Bo},b={description:"This JavaScript regular expression, without flags, is found in the output.",shape:r.Uq,problems:d=>(0,l.hA)((0,_.e1)(d)),check(d,{output:h}){const O=new RegExp((0,_.e1)(
d));return(0,s.F)(`${O}`,()=>O.test(h))?{passed:!0,message:`Output matches ${O}`}:{passed:!1,message:`Output does not match ${O}`,expected:`${O}`,received:h}},loosening:l.Bo},x={description:"The call \
fails, with an isError result or a JSON-RPC error. Text must be found in the error's message.",shape:t.KCZ([t.zMY(),r.Uq]),problems:d=>typeof d=="string"?m(d):[],isActive:d=>d!==!1,check(d,{error:h,output:O}){
const A=d===!0?"":(0,_.e1)(d),C=A?`an error containing ${o([A])}`:"an error";return h&&O.includes(A)?{passed:!0,message:`The call gave ${C}`}:{passed:!1,message:`Expected ${C}, but the call ${h?"gave \
another error":"succeeded"}`,expected:A||C,received:O}},loosening(d,h){if(!(d===!0||h!==!0&&(0,_.e1)(h).includes((0,_.e1)(d))))return`no longer checks ${o([(0,_.e1)(d)])}`}},D={output_contains:p,output_not_contains:j,
output_equals:K,output_matches:b,json_match:a.AR,json_path:a.U1,schema_match:a.jo,error:x,snapshot:y.g,tool_called:e,latency_under:T,llm_judge:g}}),1176:((U,v,n)=>{n.d(v,{P:()=>g,g:()=>i});var t=n(73024),
f=n(76760),r=n(94343),_=n(82498),l=n(13856),e=n(84470);const T="__snapshots__",u=9216;function g(o,m){const E=m.toLowerCase().replace(/[^a-z0-9_-]/g,"_").slice(0,60),p=E===m?E:`${E}~${(0,_.s)(m).slice(
0,8)}`;return(0,f.join)((0,f.dirname)(o),T,`${(0,f.basename)(o)}.${p}.txt`)}function a(o){const m=E=>String.fromCharCode(u+E.charCodeAt(0));return o.replace(/[^\t\n -\uffff]|\n$/g,m)}function y({output:o,
structured:m,volatile:E,redact:p}){const M=[(0,e.Zp)(p(o),E)];if(m!==void 0&&!(0,l.Vk)(m,(0,l.qF)(o))){const j=p(JSON.stringify((0,l.to)(m,p)));M.push("--- structuredContent ---",(0,e.Zp)(j,E))}return a(
M.join(`
`))}function s(o){return new TextDecoder().decode(o).replaceAll(`\r
`,`
`).replace(/(?<!\n)\n+$/,"")}const i={description:"The masked output equals its file under __snapshots__, which --update-snapshots writes.",shape:r.zMY(),hasEffects:!0,isActive:o=>o,check(o,m){const{file:E,
mode:p}=m.snapshot,M=`${T}/${(0,f.basename)(E)}`,j=Buffer.from(`${y(m)}
`),K=s(j),b=(0,t.existsSync)(E)?s((0,t.readFileSync)(E)):void 0;return b===K?{passed:!0,message:`Output matches ${M}`}:p==="update"||p==="write-missing"&&b===void 0?((0,t.mkdirSync)((0,f.dirname)(E),{
recursive:!0}),(0,t.writeFileSync)(E,j),{passed:!0,message:`${b===void 0?"Wrote":"Updated"} ${M}`}):{passed:!1,message:b===void 0?`${M} is missing. Run with --update-snapshots and commit it`:`Output d\
iffers from ${M}. If that is intended, run with --update-snapshots`,expected:b??"",received:K}},loosening:()=>{}}}),31726:((U,v,n)=>{n.d(v,{H:()=>l,v:()=>r});var t=n(13856);function f(u){return Object.
keys(u).length===0}function r(u,g){return Array.isArray(g)?!Array.isArray(u)||g.length>u.length?!1:f(g)?f(u):_(u,g).size===g.length:(0,t.OW)(g)?(0,t.OW)(u)?f(g)?f(u):Object.entries(g).every(([a,y])=>Object.
hasOwn(u,a)&&r(u[a],y)):!1:u===g}function _(u,g){const a=new Map;let y=0;const s=(i,o)=>{const m=[];for(let p=0;p<u.length;p++){const M=(y+p)%u.length;if(!(o.has(M)||!r(u[M],g[i]))){if(a.has(M)){m.push(
M);continue}return a.set(M,i),y=M+1,!0}}for(const p of m)o.add(p);const E=m.find(p=>s(a.get(p),o));return E!==void 0&&a.set(E,i),E!==void 0};for(const i of g.keys())s(i,new Set);return a}function l(u,g){
if(Array.isArray(u)&&Array.isArray(g)&&!f(g))return e(u,g);if(!(0,t.OW)(u)||!(0,t.OW)(g))return u;const a=Object.entries(g).filter(([y])=>Object.hasOwn(u,y));return a.length===0?u:Object.fromEntries(a.
map(([y,s])=>[y,l(u[y],s)]))}function e(u,g){const a=_(u,g),y=new Set(a.values()),s=u.filter((i,o)=>!a.has(o));return g.flatMap((i,o)=>{if(y.has(o))return[i];const m=s.map(p=>T(p,i)),E=m.indexOf(m.reduce(
(p,M)=>Math.max(p,M),0));return s.splice(E,1).map(p=>l(p,i))})}function T(u,g){return!(0,t.OW)(u)||!(0,t.OW)(g)?0:Object.entries(g).filter(([a,y])=>r(u[a],y)).length}}),8408:((U,v,n)=>{n.d(v,{Mi:()=>M,
_s:()=>j,mF:()=>E,zU:()=>u});var t=n(94343),f=n(43759),r=n(33487),_=n(50769),l=n(59329),e=n(57964);const T=t.g1P(e.Qq,e.Qq),u=t.rej({command:(0,e.uK)("The program to start. Its arguments go in args.",
e.Uq),args:(0,e.uW)("The command's arguments.",t.YOg(e.Qq)),env:(0,e.uW)("Variables to add to the inherited environment.",T),cwd:(0,e.uK)("The folder to start the command in.",e.Uq),url:(0,e.uK)("The \
address of a remote server or, with command, of the one that it starts on {{port}}.",e.Uq),headers:(0,e.uW)("HTTP headers to send to url.",T),transport:(0,e.uK)("How to speak to url: Streamable HTTP o\
r the older SSE.",t.k5n(["http","sse"])),protocol:(0,e.uK)("The protocol generation or revision to speak. Default: auto.",e.Qq.check(f.Fk(/^(?:auto|legacy|modern|\d{4}-\d\d-\d\d)$/,"must be auto, lega\
cy, modern or a revision such as 2025-06-18."))),startup_timeout:(0,e.uK)("Milliseconds that the server may take to start.",e.Rz)}),g=t.KCZ([e.Qq.check(f.Fk(/^[^/]+\/./,"must be provider/name, such as\
 anthropic/claude-sonnet-4-5.")),t.rej({provider:e.Uq,name:e.Uq,base_url:(0,e.uK)("The endpoint's address.",e.Uq),api_key:(0,e.uK)("The key, usually as ${VARIABLE}.",e.Qq)})]),a={mask:(0,e.uW)("Regula\
r expressions for text to leave out of snapshots and output diffs.",y(e.Uq)),model:(0,e.uK)("The model that holds conversations.",g),judge_model:(0,e.uK)("The model that judges. Default: model.",g)};function y(K){
return t.KCZ([K,t.YOg(K)])}function s(K){return Object.fromEntries(Object.entries(K).map(([b,x])=>[b,(0,e.uK)(x.description,x.shape)]))}const i=s(r.k),o={id:e.Uq.check(t.q0y("The step's name, unique i\
n its case.")),description:(0,e.uW)("What the step is for.",e.Qq),timeout:(0,e.uK)("Milliseconds that the step may take.",e.Rz)},m={...o,expected_output:(0,e.uK)("The step's output in a case without a\
 server. It is never an assertion.",e.Qq),expect:(0,e.uW)("What must be true of the result.",t.rej(s(_.Y)))},E={tool:t.rej({tool:e.Uq.check(t.q0y("The tool to call.")),input:(0,e.uW)("The tool's argum\
ents.",e.o$),...m}),resource:t.rej({resource:e.Uq.check(t.q0y("The URI of the resource to read.")),...m}),prompt:t.rej({prompt:e.Uq.check(t.q0y("The prompt to get.")),input:(0,e.uW)("The prompt's argu\
ments, which are all text.",T),...m}),say:t.rej({say:e.Uq.check(t.q0y("What the user says to the model.")),...o,expect:(0,e.uW)("What must be true of the conversation so far.",t.rej({...i,not:(0,e.uK)(
"Matchers that must not hold.",t.rej(i))}))})},p=t.mee(t.KCZ([e.zO,t.rej({threshold:(0,e.uW)("The lowest passing score; null for no verdict. Default: 0.5.",e.zO),strict:(0,e.uK)("Only a perfect score \
passes.",t.zMY())})])),M=t.rej({name:e.Uq.check(t.q0y("The case's name, unique in the suite.")),description:(0,e.uW)("What the case is for.",e.Qq),server:(0,e.uK)("The server to test, its name, or a l\
ist of those. Without it, the case is simulated.",(0,e.h9)(t.KCZ([e.Uq,u]))),steps:(0,e.uK)("The steps, which run in order.",(0,e.Nu)(e.P8)),files:(0,e.uW)("Text files to write into {{tmp}} first, by \
relative path.",T),known_failure:(0,e.uW)("Why the case fails. It stays out of the pass rate, and fails once it passes.",t.KCZ([t.zMY().check(t.YPB(K=>!K,"must give the reason, as text.")),e.Uq])),draft:(0,e.
uK)("Validate and list the case, but do not run it.",t.zMY()),...a,system_prompt:(0,e.uW)("The model's system prompt.",e.Qq),temperature:(0,e.uK)("The model's temperature. Default: 0.",t.aig().check(f.
qm(0),f.Zm(2))),max_steps:(0,e.uK)("The most model turns for one say step. Default: 8.",e.Cq),repeat:(0,e.uK)("How many times to run the case. Default: 1.",e.Cq.check(f.Zm(1e3))),min_passes:(0,e.uK)("\
How many of those runs must pass. Default: all.",e.Cq),stubs:(0,e.uW)("Answers for the model's tool calls, by tool. When none fits, the real tool answers.",t.g1P(e.Qq,(0,e.Nu)(t.rej({when:(0,e.uK)("Ar\
guments that the call must have.",e.o$),output:e.P8})))),metrics:(0,e.uW)("Judged scores, each with its threshold, or null for a score without a verdict.",t.rej({mcp_use:(0,e.uK)("How well the tools a\
nd their arguments were chosen.",p),multi_turn_mcp_use:(0,e.uK)("The same, for each exchange of the conversation.",p),task_completion:(0,e.uK)("The share of the user's tasks that were done.",p)})),transcript:(0,e.
uK)("A JSON file with a conversation to score, in place of steps.",e.Uq)}),j=t.rej({servers:(0,e.uW)("Servers that fixtures can name.",t.g1P(e.Qq,u)),fixtures:(0,e.uK)("The folder of fixtures. Default\
: evals.",e.Uq),timeout:(0,e.uK)("Milliseconds that a step may take. Default: 30000.",e.Rz),concurrency:(0,e.uK)("How many cases run at once.",t.KCZ([e.Cq,e.Qq.check(f.Fk(/^auto$/,"must be a whole num\
ber or auto."))])),isolation:(0,e.uK)("Which cases share a server process. Default: fresh.",t.k5n(l.Ce)),min_pass_rate:(0,e.uK)("The lowest pass rate that passes the gate. Default: 1.",e.zO),lookback_runs:(0,e.
uK)("How many of the newest runs the pass rate is also pooled over.",e.Cq),fail_on:(0,e.uK)("The differences from the baseline that fail the gate.",t.YOg(t.k5n(l.Rp))),lint:(0,e.uW)("A level for each \
lint rule to change.",t.g1P(e.Qq,t.k5n(["error","warning","off"]))),tool_list_budget:(0,e.uK)("The most bytes that one server's tool definitions may take.",e.Cq),model_calls:(0,e.uK)("When to ask a mo\
del instead of reusing the baseline's answer.",t.k5n(l.o9)),on_missing_key:(0,e.uK)("What becomes of a case that needs a model and has no key.",t.k5n(["error","skip"])),history_dir:(0,e.uK)("The folde\
r of stored runs. Default: .mcp-eval.",e.Uq),db:(0,e.uK)("A SQLite file to store runs in.",e.Uq),setup:(0,e.uK)("The shell command that builds a checkout of the base commit.",e.Uq),...a})}),82452:((U,v,n)=>{
n.d(v,{e:()=>e});var t=n(13856),f=n(74942),r=n(2837),_=n(56636);const l={string:"text",number:"a number",int:"a whole number",boolean:"true or false",array:"a list",object:"a mapping",record:"a mappin\
g"};function e(s,i,o,m){const E=(0,_.fK)(s.value,i),p=()=>g(o.safeParse(E,{error:y}).error?.issues??[],i);let M=p();M.filter(x=>x.kind==="type"&&x.expected.includes("string")).filter(({path:x})=>(0,_.
an)(s,x)).length>0&&(M=p());for(const x of M){const{path:D}=x,d=String(D.at(-1)),h=(0,_.fK)(s.value,D);if(x.kind==="key"){const O=m?.(d)??((0,f.a)(d,x.known)||` The keys here are ${x.known.join(", ")}\
.`);(0,_.z8)(s,D,`Unknown key "${d}".${O}`)}else h===void 0?M.some(O=>T(O,D))||(0,_.z8)(s,D,`"${d}" is missing.`):h!==_.mP&&(0,_.z8)(s,D,u(x,h))}const K=new Set(M.map(({path:x})=>x[i.length])),b=(0,t.
OW)(E)?Object.entries(E):[];return Object.fromEntries(b.filter(([x,D])=>D!==null&&!K.has(x)))}function T(s,i){return s.kind!=="key"||`${s.path.slice(0,-1)}`!=`${i.slice(0,-1)}`?!1:(0,f.a)(String(s.path.
at(-1)),[String(i.at(-1))])!==""}function u(s,i){const{path:o}=s,m=o.findLast(j=>typeof j=="string"),E=m===void 0?"The file":typeof o.at(-1)=="number"?`An item of "${m}"`:`"${m}"`;if(s.kind==="value")
return`${E} ${s.message}`;const p=[...new Set(s.expected.map(j=>l[j]??j))].join(" or ");if(i===null)return`${E} has no value. It must be ${p}.`;if(typeof i=="object"){const j=s.expected.includes("stri\
ng")?" Put it in quotes if it is text.":"";return`${E} must be ${p}, not ${l[Array.isArray(i)?"array":"object"]}.${j}`}const M=typeof i=="string"&&s.expected.includes(typeof(0,t.qF)(i));return`${E} mu\
st be ${p}, not ${(0,r.$Q)(JSON.stringify(i),80)}.${M?" Remove the quotes.":""}`}function g(s,i){return s.flatMap(o=>{const m=[...i,...o.path];return o.code==="invalid_type"?[{kind:"type",path:m,expected:[
o.expected]}]:o.code==="invalid_union"?a(o.errors,m):o.code!=="unrecognized_keys"?[{kind:"value",path:m,message:o.message}]:o.keys.filter(E=>m.length>0||!_.mi.test(E)).map(E=>({kind:"key",path:[...m,E],
known:o.message.split(", ")}))})}function a(s,i){const o=[];for(const m of s){const E=g(m,i),[p]=E;if(p?.kind!=="type"||p.path.length>i.length)return E;o.push(...p.expected)}return[{kind:"type",path:i,
expected:o}]}function y(s){switch(s.code){case"unrecognized_keys":return Object.keys(s.inst.shape).join(", ");case"invalid_value":{const i=s.values.map(String);return`must be ${i.length>1?`one of ${i.
join(", ")}`:i[0]}.${typeof s.input=="string"?(0,f.a)(s.input,i):""}`}case"too_small":return s.origin==="string"||s.origin==="array"?"must not be empty.":`must be ${s.inclusive?"at least":"more than"}\
 ${s.minimum}.`;case"too_big":return`must be at most ${s.maximum}.`;default:return"is not valid."}}}),56636:((U,v,n)=>{n.d(v,{GW:()=>y,an:()=>u,cA:()=>e,fK:()=>_,mP:()=>r,mi:()=>f,z8:()=>T});var t=n(13856);
const f=/^(?:\$schema$|x-)/,r="{{\u2026}}";function _(s,i){let o=s;for(const m of i){if(!((0,t.OW)(o)||Array.isArray(o))||!Object.hasOwn(o,m))return;o=o[m]}return o}function l(s,i){const o=_(s.value,i.
slice(0,-1));return s.origins.get(o)?.get(i.at(-1)??"")}function e(s,i){return i.length===0?1:l(s,i)?.line??e(s,i.slice(0,-1))}function T(s,i,o){s.problems.push({file:s.file,line:e(s,i),message:o})}function u(s,i){
const o=l(s,i)?.spelling;return o===void 0?!1:Reflect.set(_(s.value,i.slice(0,-1)),i.at(-1)??"",o)}function g(s,i){return Number.isFinite(s)?/^[-+]?0\d+$/.test(i)?`would become the number ${s}. Put it\
 in quotes, or drop the zeros.`:/^[-+]?\d+$/.test(i)&&!Number.isSafeInteger(s)?"is too large to keep exactly as a number. Put it in quotes.":void 0:"is not a JSON number. Put it in quotes if it is tex\
t."}function a(s,i){for(const[o,{line:m,spelling:E=""}]of s.origins.get(i)??[]){if(i===s.value&&f.test(String(o)))continue;const p=_(i,[o])??null,M=typeof p=="number"&&g(p,E);M&&s.problems.push({file:s.
file,line:m,message:`${E} ${M}`}),a(s,p)}}function y(s){return a(s,s.value),[...new Map(s.problems.map(o=>[`${o.line} ${o.message}`,o])).values()].sort((o,m)=>(o.line??0)-(m.line??0))}}),62791:((U,v,n)=>{
n.d(v,{$8:()=>f,Wz:()=>r,bD:()=>_,eb:()=>t});class t extends Error{name="UsageError"}class f extends t{problems;constructor(e){super(e.map(({file:T,line:u,message:g})=>`${T}${u?`:${u}`:""}: ${g}`).join(
`
`)),this.problems=e}}class r extends Error{name="ModelUnavailableError"}function _(l){return l?.message??String(l)}}),57964:((U,v,n)=>{n.d(v,{Cq:()=>a,Nu:()=>s,P8:()=>T,Qq:()=>l,Rz:()=>y,Uq:()=>e,c3:()=>o,
h9:()=>i,o$:()=>u,uK:()=>m,uW:()=>E,zO:()=>g});var t=n(94343),f=n(43759),r=n(29396);const _=2**31-1,l=t.YjP(),e=t.YjP().check(f.m9(1)),T=t.L5J(),u=t.g1P(l,T),g=t.aig().check(f.qm(0),f.Zm(1)),a=t.Whr().
check(f.qm(1)),y=a.check(f.Zm(_));function s(p){return t.YOg(p).check(f.m9(1))}function i(p){return t.KCZ([p,s(p)])}function o(p){return Array.isArray(p)?p:[p]}function m(p,M){return t.lqM(M).register(
r.fd,{description:p})}function E(p,M){return m(p,t.mee(M))}}),28128:((U,v,n)=>{n.d(v,{K3:()=>_,YB:()=>f,qA:()=>r});const t=new Map;function f(){Promise.all([n.e(7419),n.e(409)]).then(n.bind(n,20409)).
catch(()=>{})}async function r(l,e){const{compileSchema:T}=await Promise.all([n.e(7419),n.e(409)]).then(n.bind(n,20409)),u=`${e} ${JSON.stringify(l)}`,g=t.get(u)??T(l,e);return t.set(u,g),g}async function _(l,e){
return(await r(l,"server"))(e).map(({path:T,rule:u})=>`${T} ${u}`)}}),82498:((U,v,n)=>{n.d(v,{s:()=>f});var t=n(77598);function f(r){return(0,t.createHash)("sha256").update(r).digest("hex")}}),13856:((U,v,n)=>{
n.d(v,{AF:()=>u,OW:()=>t,Vg:()=>g,Vk:()=>e,dj:()=>r,e1:()=>T,qF:()=>f,to:()=>l});function t(a){return typeof a=="object"&&a!==null&&!Array.isArray(a)}function f(a){try{return JSON.parse(a)}catch{return}}
function r(a,y=0){return JSON.stringify(_(a),null,y)}function _(a){return Array.isArray(a)?a.map(_):!t(a)||typeof a.toJSON=="function"?a:Object.fromEntries(Object.keys(a).sort().map(y=>[y,_(a[y])]))}function l(a,y){
return typeof a=="string"?y(a):Array.isArray(a)?a.map(s=>l(s,y)):t(a)?Object.fromEntries(Object.entries(a).map(([s,i])=>[s,l(i,y)])):a}function e(a,y){return r(a)===r(y)}function T(a){return typeof a==
"string"?a:JSON.stringify(a)}function u(a){return JSON.stringify(a).slice(1,-1)}function g(a){return`\\u${a.charCodeAt(0).toString(16).padStart(4,"0")}`}}),82719:((U,v,n)=>{n.d(v,{$:()=>l,F:()=>_});var t=n(
30714);const f=2e3;let r;function _(e,T){r??={script:new t.Script("work()"),context:(0,t.createContext)()},r.context.work=T;try{return r.script.runInContext(r.context,{timeout:f})}catch(u){throw u.code!==
"ERR_SCRIPT_EXECUTION_TIMEOUT"?u:new Error(`${e} ran past the regex time limit of ${f} ms`)}finally{r.context.work=void 0}}function l(e){return e.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")}}),74942:((U,v,n)=>{
n.d(v,{a:()=>f});var t=n(21916);function f(r,_){if(_.length===0)return"";const l=(0,t.kp)(r.toLowerCase(),_);return(0,t.Io)(r.toLowerCase(),l.toLowerCase())<=Math.max(2,r.length/3)?` Did you mean "${l}\
"?`:""}}),84470:((U,v,n)=>{n.d(v,{Zp:()=>p,cM:()=>i,gC:()=>m,hM:()=>o});var t=n(13856),f=n(82719);const r=String.raw`\d{1,2}:\d\d:\d\d`,_="(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)",l=/[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi,
e=/-[0-9a-f]{4}-[0-9a-f]{4}-/i,T=new RegExp([String.raw`\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?`,String.raw`\b${_} \w{3} \d\d \d{4} ${r} GMT[+-]\d{4}(?: \([\w ]{1,60}\))?`,
String.raw`\b${_}, \d\d \w{3} \d{4} ${r} GMT`,String.raw`\b(?:\d{1,2}/\d{1,2}/\d{4}, )?${r}\s[AP]M\b`].join("|"),"g"),u=/(?<![\d.])\d{10}(?:\d{3}){0,3}(?:\.\d+)?(?!\d)/g,g=/(localhost:|127\.0\.0\.1:|\[::1\]:)(\d{5})\b/g,
a=String.raw`(?<!(?<!\\)[\w.])`,y=86400,s=j=>`<${j}>`;function i(j,K,b=s){let x=j;for(const D of K)x=(0,f.F)(`The mask /${D}/`,()=>x.replace(new RegExp(D,"g"),d=>d&&b("masked",d)));return x}function o(j,K,b=s){
let x=j;for(const[D,d]of Object.entries(K).sort(([h],[O])=>O.length-h.length)){if(!x.includes(D))continue;const h=new RegExp(`${a}${(0,f.$)(D)}(?![\\w-])`,"g");x=x.replace(h,O=>b(d,O))}return x}function m(j,{
literals:K,patterns:b,at:x},D=s){const d=O=>Math.abs(Number(O.slice(0,10))-x/1e3)<y,h=o(i(j,b,D),K,D);return(e.test(h)?h.replace(l,O=>D("uuid",O)):h).replace(T,O=>D("timestamp",O)).replace(u,O=>d(O)?D(
"timestamp",O):O).replace(g,(O,A,C)=>A+D("port",C))}const E=/"[^"\\]*(?:\\.[^"\\]*)*"|[-\d.]*(?:<[a-z]+>[-\d.]*)+|-?\d[\d.eE+-]*/g;function p(j,K){const b=m(j,K);if(!/^\s*[[{]/.test(j))return b;const D=(/\d{16}/.
test(b)?void 0:(0,t.qF)(b))??(0,t.qF)(b.replace(E,M));return D===void 0?b:(0,t.dj)(D,2)}function M(j){return j.startsWith('"')?j:/^-?\d+$/.test(j)&&!Number.isSafeInteger(Number(j))||j.includes("<")?`"${j}\
"`:j}}),2837:((U,v,n)=>{n.d(v,{$Q:()=>r,KN:()=>f,U9:()=>t,XT:()=>_});function t(l,e,T=`${e}s`){return`${l} ${l===1?e:T}`}function f(l){return`${Math.floor(l*1e3+1e-9)/10}%`}function r(l,e){return l.length<=
e?l:`${l.slice(0,e).replace(/[\ud800-\udbff]$/,"")}\u2026`}function _(l,e=3){const T=l.slice(0,e).join(", ");return l.length>e?`${T} and ${l.length-e} more`:T}})};
