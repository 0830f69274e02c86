"use strict";exports.id=243,exports.ids=[243],exports.modules={52942:((b,P,n)=>{n.d(P,{Bo:()=>O,RI:()=>e,Vk:()=>h,hA:()=>u,yo:()=>g});var t=n(62791),c=n(13856),l=n(82719);function O(){return"was changed"}function h(d,E){
return(0,c.dj)(d)===(0,c.dj)(E)}function e(d,E){const y=new Set(E.map(o=>(0,c.dj)(o)));return d.filter(o=>!y.has((0,c.dj)(o)))}function g(d){try{return new RegExp(d),[]}catch(E){return[`is not a JavaS\
cript regular expression: ${(0,t.bD)(E).split(": ").at(-1)}.`]}}function u(d){const E=g(d);return E.length>0?E:!/(?<!\[)\^|\$|\\B|\(\?<?[=!]/.test(d.replace(/^\^/,""))&&(0,l.F)("The pattern",()=>new RegExp(
d).test(""))?["matches every text, so it cannot fail."]:[]}}),66162:((b,P,n)=>{n.d(P,{AR:()=>f,Qh:()=>U,U1:()=>v,jo:()=>S,o_:()=>r});var t=n(94343),c=n(43759),l=n(62791),O=n(57964),h=n(28128),e=n(13856),
g=n(82719),u=n(2837),d=n(52942),E=n(31726);const y=10,o=/^(?:\$(?:schema|id|comment|defs)|definitions|title|description|default|examples|deprecated)$/;function r({output:p,structured:T}){return T===void 0?
(0,e.qF)(p):T}function i(p){return(T,j)=>{const D=r(j);return D!==void 0?p(T,D):{passed:!1,message:"The output is not JSON, and there is no structuredContent",expected:(0,e.dj)(T,2),received:j.output}}}
function m(p){return typeof p=="object"&&p!==null&&Object.keys(p).length===0}function a(p){return typeof p=="number"?Math.abs(p)>Number.MAX_SAFE_INTEGER&&Math.abs(p)<=2**64:typeof p=="object"&&p!==null&&
Object.values(p).some(a)}function s(p){return a(p)?["has an integer too large to compare exactly. Check its digits, in quotes, with output_contains."]:[]}const f={description:"The JSON holds at least \
this: objects may have more keys, and lists more items, in any order.",shape:t.KCZ([O.o$,t.YOg(O.P8),t.YjP().check(c.Fk(/^\{\{.*\}\}$/,"must be a mapping or a list."))]),problems:p=>m(p)?[`is empty. T\
o expect empty JSON, write json_path: { $: ${(0,e.dj)(p)} }.`]:s(p),check:i((p,T)=>(0,E.v)(T,p)?{passed:!0,message:"The JSON holds the expected values"}:{passed:!1,message:"The JSON does not hold the \
expected values",expected:(0,e.dj)(p,2),received:(0,e.dj)((0,E.H)(T,p),2)}),loosening:(p,T)=>(0,E.v)(T,p)?void 0:"no longer checks all that it did"};function _(p,T){return`${p}: ${T===void 0?"(nothing\
)":(0,e.dj)(T,2)}`}async function $(p){const{JSONPathEnvironment:T}=await n.e(393).then(n.t.bind(n,50393,19));return new T({maxRecursionDepth:1e3}).compile(p)}async function x(p,T,j){const D=await $(p),
A=()=>Array.from(D.lazyQuery(T),({value:W})=>W),C=/\b(?:match|search)\(/.test(p)?(0,g.F)(p,A):A();return D.singularQuery()||C.length===1&&!Array.isArray(j)||C.length===0?C[0]:C}async function M(p){try{
return await $(p),[]}catch(T){const j=p.startsWith("$")?"":" A path starts with $, as in $.items[0].id.";return[`has the invalid JSONPath "${p}": ${(0,l.bD)(T)}.${j}`]}}const v={description:"The value\
 at each JSONPath (RFC 9535) equals this. A path that selects nothing fails.",shape:O.o$,async problems(p){return m(p)?["is empty, so it cannot fail."]:[...s(p),...(await Promise.all(Object.keys(p).map(
M))).flat()]},check:i(async(p,T)=>{const j=[];for(const[D,A]of Object.entries(p)){const C=await x(D,T,A);(0,d.Vk)(C,A)||j.push({path:D,wanted:A,found:C})}return j.length===0?{passed:!0,message:`As exp\
ected at ${(0,u.XT)(Object.keys(p))}`}:{passed:!1,message:(0,u.XT)(j.map(({path:D,found:A})=>`${D} ${A===void 0?"selects nothing":"differs"}`)),expected:j.map(({path:D,wanted:A})=>_(D,A)).join(`
`),received:j.map(({path:D,found:A})=>_(D,A)).join(`
`)}}),loosening(p,T){const j=(0,d.RI)(Object.entries(p),Object.entries(T)).map(([D])=>D);return j.length>0?`dropped or changed ${(0,u.XT)(j)}`:void 0}};function U(p,T){const j=T.slice(0,y),D=new Map(j.
map(({path:A,value:C})=>[A,C]));return{passed:!1,message:`${p}: ${(0,u.XT)(T.map(({path:A,rule:C})=>`${A} ${C}`))}`,expected:[...new Set(j.map(({path:A,rule:C})=>`${A}: ${C}`))].join(`
`),received:[...D].map(([A,C])=>_(A,C)).join(`
`)}}function R(p){return Object.entries(p).filter(([T])=>!o.test(T))}function K(p){const T=R(p).map(([j])=>j);return T.every(j=>/properties$|^required$/i.test(j))?"object":T.every(j=>/(items|contains)$/i.
test(j))?"array":void 0}const S={description:"The JSON satisfies this JSON Schema (2020-12 or draft-07). Formats are checked.",shape:O.o$,async problems(p){try{await(0,h.qA)(p,"fixture")}catch(j){return[
`is not a valid JSON Schema: ${(0,l.bD)(j)}`]}const T=([j,D])=>!["const","not"].includes(j)&&m(D);return R(p).every(T)?["accepts any JSON, so it checks nothing."]:[]},check:i(async(p,T)=>{const j=(await(0,h.
qA)(p,"fixture"))(T),D=K(p);return D&&j.push(...(await(0,h.qA)({type:D},"fixture"))(T)),j.length===0?{passed:!0,message:"The JSON satisfies the schema"}:U("The JSON breaks the schema",j)}),loosening:(p,T)=>(0,d.
Vk)(k(p),k(T))?void 0:(0,d.Bo)()};function k(p){if(!(0,e.OW)(p))return p;const{title:T,description:j,$comment:D,...A}=p;return A}}),33487:((b,P,n)=>{n.d(P,{k:()=>E});var t=n(94343),c=n(43759),l=n(57964),
O=n(13856),h=n(2837),e=n(52942);function g(y,o){return{description:y,shape:(0,l.h9)(o),loosening(r,i){const m=(0,e.RI)((0,l.c3)(r),(0,l.c3)(i)).map(a=>(0,O.dj)(a));return m.length>0?`no longer checks ${(0,h.
XT)(m)}`:void 0}}}const u=t.YjP().check(c.Fk(/\S/,"must not be empty.")),d={...g("An assistant turn contains this text, ignoring case and spacing, or matches this regular expression.",t.KCZ([u,t.rej({
matches:l.Uq})])),problems:y=>(0,l.c3)(y).flatMap(o=>typeof o=="string"?[]:(0,e.hA)(o.matches))},E={called_tool_with:g("Some successful call to the tool has at least these arguments.",t.rej({tool:l.Uq,
args:l.o$})),called_tool_once:g("Exactly one call to the tool succeeded, and it has at least these arguments.",t.KCZ([l.Uq,t.rej({tool:l.Uq,args:t.lqM(l.o$)})])),never_called_tool:g("The model never t\
ried to call the tool.",l.Uq),failed_tool_call:g("At least one call to the tool failed.",l.Uq),said:d,judgment:g("A judging model finds that the conversation meets these criteria.",u),called_tools_in_order:{
description:"These tools were called successfully in this order, with any others in between.",shape:(0,l.Nu)(l.Uq),loosening:e.Bo},called_no_tools:{description:"The model never tried to call any tool.",
shape:t.euz(!0),loosening:e.Bo}}}),82005:((b,P,n)=>{n.d(P,{Y:()=>o});var t=n(94343),c=n(43759),l=n(57964),O=n(52942);const h={description:"The step's own tool has this name.",shape:l.Uq,check(r,{target:i}){
return i===r?{passed:!0,message:`Called "${i}"`}:{passed:!1,message:`Called "${i}", not "${r}"`,expected:r,received:i}},loosening:O.Bo},e={description:"The call takes less than this many milliseconds.\
 The server's start is not counted.",shape:t.aig().check(c.Tx(0)),check(r,{duration_ms:i}){const m=i<r;return{passed:m,message:`Took ${Math.floor(i)} ms, ${m?"":"not "}under ${r} ms`}},loosening:(r,i)=>i>
r?`rose from ${r} to ${i} ms`:void 0},u={description:"A model, asked with prompt_template, scores the output at least min_score.",shape:t.rej({prompt_template:l.Uq,min_score:t.aig().check(c.qm(0),c.Zm(
1)),model:(0,l.uK)("The judging model.",l.Uq),expected:(0,l.uK)("The text that {expected} stands for.",l.Qq)}),hasEffects:!0,problems({prompt_template:r,min_score:i,expected:m}){const a=[],s=f=>String(
r).includes(f);return s("{actual}")||a.push("has no {actual} in its prompt_template, so the judge never sees the output."),s("{expected}")&&m===void 0&&a.push('uses {expected} but has no "expected".'),
i===0&&a.push("has a min_score of 0, so it cannot fail."),a},check:(r,{judge:i,output:m})=>i(r,m),loosening(r,i){return i.min_score<r.min_score?`min_score fell from ${r.min_score} to ${i.min_score}`:(0,O.
Vk)(r,{...i,min_score:r.min_score})?void 0:(0,O.Bo)()}};var d=n(66162),E=n(1176),y=n(10955);const o={output_contains:y.bX,output_not_contains:y.GC,output_equals:y.VC,output_matches:y.HZ,json_match:d.AR,
json_path:d.U1,schema_match:d.jo,error:y.j1,snapshot:E.g,tool_called:h,latency_under:e,llm_judge:u}}),1176:((b,P,n)=>{n.d(P,{P:()=>E,g:()=>i});var t=n(73024),c=n(76760),l=n(94343),O=n(82498),h=n(13856),
e=n(84470),g=n(52942);const u="__snapshots__",d=9216;function E(m,a){const s=a.toLowerCase().replace(/[^a-z0-9_-]/g,"_").slice(0,60),f=s===a?s:`${s}~${(0,O.s)(a).slice(0,8)}`;return(0,c.join)((0,c.dirname)(
m),u,`${(0,c.basename)(m)}.${f}.txt`)}function y(m){const a=s=>String.fromCharCode(d+s.charCodeAt(0));return m.replace(/[^\t\n -\uffff]|\n$/g,a)}function o({output:m,structured:a,volatile:s,redact:f}){
const _=[(0,e.Zp)(f(m),s)];if(a!==void 0&&!(0,g.Vk)(a,(0,h.qF)(m))){const $=f(JSON.stringify((0,h.to)(a,f)));_.push("--- structuredContent ---",(0,e.Zp)($,s))}return y(_.join(`
`))}function r(m){return new TextDecoder().decode(m).replaceAll(`\r
`,`
`).replace(/(?<!\n)\n+$/,"")}const i={description:"The masked output equals its file under __snapshots__, which --update-snapshots writes.",shape:l.zMY(),hasEffects:!0,isActive:m=>m,check(m,a){const{file:s,
mode:f}=a.snapshot,_=`${u}/${(0,c.basename)(s)}`,$=Buffer.from(`${o(a)}
`),x=r($),M=(0,t.existsSync)(s)?r((0,t.readFileSync)(s)):void 0;return M===x?{passed:!0,message:`Output matches ${_}`}:f==="update"||f==="write-missing"&&M===void 0?((0,t.mkdirSync)((0,c.dirname)(s),{
recursive:!0}),(0,t.writeFileSync)(s,$),{passed:!0,message:`${M===void 0?"Wrote":"Updated"} ${_}`}):{passed:!1,message:M===void 0?`${_} is missing. Run with --update-snapshots and commit it`:`Output d\
iffers from ${_}. If that is intended, run with --update-snapshots`,expected:M??"",received:x}},loosening:()=>{}}}),31726:((b,P,n)=>{n.d(P,{H:()=>h,v:()=>l});var t=n(13856);function c(u){return Object.
keys(u).length===0}function l(u,d){return Array.isArray(d)?!Array.isArray(u)||d.length>u.length?!1:c(d)?c(u):O(u,d).size===d.length:(0,t.OW)(d)?(0,t.OW)(u)?c(d)?c(u):Object.entries(d).every(([E,y])=>Object.
hasOwn(u,E)&&l(u[E],y)):!1:u===d}function O(u,d){const E=new Map;let y=0;const o=(r,i)=>{const m=[];for(let s=0;s<u.length;s++){const f=(y+s)%u.length;if(!(i.has(f)||!l(u[f],d[r]))){if(E.has(f)){m.push(
f);continue}return E.set(f,r),y=f+1,!0}}for(const s of m)i.add(s);const a=m.find(s=>o(E.get(s),i));return a!==void 0&&E.set(a,r),a!==void 0};for(const r of d.keys())o(r,new Set);return E}function h(u,d){
if(Array.isArray(u)&&Array.isArray(d)&&!c(d))return e(u,d);if(!(0,t.OW)(u)||!(0,t.OW)(d))return u;const E=Object.entries(d).filter(([y])=>Object.hasOwn(u,y));return E.length===0?u:Object.fromEntries(E.
map(([y,o])=>[y,h(u[y],o)]))}function e(u,d){const E=O(u,d),y=new Set(E.values()),o=u.filter((r,i)=>!E.has(i));return d.flatMap((r,i)=>{if(y.has(i))return[r];const m=o.map(s=>g(s,r)),a=m.indexOf(m.reduce(
(s,f)=>Math.max(s,f),0));return o.splice(a,1).map(s=>h(s,r))})}function g(u,d){return!(0,t.OW)(u)||!(0,t.OW)(d)?0:Object.entries(d).filter(([E,y])=>l(u[E],y)).length}}),10955:((b,P,n)=>{n.d(P,{GC:()=>o,
HZ:()=>i,VC:()=>r,bX:()=>E,e1:()=>e,j1:()=>m});var t=n(94343),c=n(57964),l=n(82719),O=n(2837),h=n(52942);function e(a){return typeof a=="string"?a:JSON.stringify(a)}function g(a){return(0,O.XT)(a.map(
s=>JSON.stringify(s)),10)}function u(a){const s=(0,c.c3)(a);return s.length===0||s.includes("")?["is empty, so it checks nothing."]:[]}function d(a,s,f){const _=(0,c.c3)(a).filter($=>!(0,c.c3)(s).some(
x=>f($,x)));return _.length>0?`no longer checks ${g(_)}`:void 0}const E={description:"The output contains this text, or each of these. Case matters.",shape:(0,c.h9)(c.Uq),problems:u,check(a,{output:s}){
const f=(0,c.c3)(a).map(e),_=f.filter(x=>!s.includes(x));return _.length===0?{passed:!0,message:`Output contains ${g(f)}`}:{passed:!1,message:`Output does not contain ${g(_)}`,expected:_.join(`
`),received:s}},loosening:(a,s)=>d(a,s,(f,_)=>_.includes(f))};function y(a,s){const f=a.indexOf(s);if(f<0)return s;const _=a.indexOf(`
`,f+s.length);return a.slice(a.lastIndexOf(`
`,f)+1,_<0?void 0:_)}const o={description:"The output does not contain this text, or any of these. Case matters.",shape:(0,c.h9)(c.Uq),problems:u,check(a,{output:s,redact:f}){const _=(0,c.c3)(a).map(e),
$=_.filter(v=>s.includes(v));if($.length===0)return{passed:!0,message:`Output does not contain ${g(_)}`};const x=`Output contains ${g($)}, which it must not`,M=f(s);return{passed:!1,message:x,expected:"",
received:$.map(v=>y(M,v)).join(`
`)}},loosening:(a,s)=>d(a,s,(f,_)=>f.includes(_))},r={description:"The output is exactly this text, untrimmed.",shape:c.Qq,check(a,{output:s}){const f=e(a);if(s===f)return{passed:!0,message:"Output eq\
uals the expected text"};const _=x=>x.replace(/\s+/g,"");return{passed:!1,message:`Output differs from the expected text${_(s)===_(f)?" in white space or line endings only":""}`,expected:f,received:s}},
loosening:h.Bo},i={description:"This JavaScript regular expression, without flags, is found in the output.",shape:c.Uq,problems:a=>(0,h.hA)(e(a)),check(a,{output:s}){const f=new RegExp(e(a));return(0,l.
F)(`${f}`,()=>f.test(s))?{passed:!0,message:`Output matches ${f}`}:{passed:!1,message:`Output does not match ${f}`,expected:`${f}`,received:s}},loosening:h.Bo},m={description:"The call fails, with an \
isError result or a JSON-RPC error. Text must be found in the error's message.",shape:t.KCZ([t.zMY(),c.Uq]),problems:a=>typeof a=="string"?u(a):[],isActive:a=>a!==!1,check(a,{error:s,output:f}){const _=a===
!0?"":e(a),$=_?`an error containing ${g([_])}`:"an error";return s&&f.includes(_)?{passed:!0,message:`The call gave ${$}`}:{passed:!1,message:`Expected ${$}, but the call ${s?"gave another error":"suc\
ceeded"}`,expected:_||$,received:f}},loosening(a,s){if(!(a===!0||s!==!0&&e(s).includes(e(a))))return`no longer checks ${g([e(a)])}`}}}),8408:((b,P,n)=>{n.d(P,{Mi:()=>f,_s:()=>_,mF:()=>a,zU:()=>u});var t=n(
94343),c=n(43759),l=n(33487),O=n(82005),h=n(59329),e=n(57964);const g=t.g1P(e.Qq,e.Qq),u=t.rej({command:(0,e.uK)("The program to start. Its arguments go in args.",e.Uq),args:(0,e.uW)("The command's ar\
guments.",t.YOg(e.Qq)),env:(0,e.uW)("Variables to add to the inherited environment.",g),cwd:(0,e.uK)("The folder to start the command in.",e.Uq),url:(0,e.uK)("The address of a remote server or, with c\
ommand, of the one that it starts on {{port}}.",e.Uq),headers:(0,e.uW)("HTTP headers to send to url.",g),transport:(0,e.uK)("How to speak to url: Streamable HTTP or the older SSE.",t.k5n(["http","sse"])),
protocol:(0,e.uK)("The protocol generation or revision to speak. Default: auto.",e.Qq.check(c.Fk(/^(?:auto|legacy|modern|\d{4}-\d\d-\d\d)$/,"must be auto, legacy, modern or a revision such as 2025-06-\
18."))),startup_timeout:(0,e.uK)("Milliseconds that the server may take to start.",e.Rz)}),d=t.KCZ([e.Qq.check(c.Fk(/^[^/]+\/./,"must be provider/name, such as anthropic/claude-sonnet-4-5.")),t.rej({provider:e.
Uq,name:e.Uq,base_url:(0,e.uK)("The endpoint's address.",e.Uq),api_key:(0,e.uK)("The key, usually as ${VARIABLE}.",e.Qq)})]),E={mask:(0,e.uW)("Regular expressions for text to leave out of snapshots an\
d output diffs.",y(e.Uq)),model:(0,e.uK)("The model that holds conversations.",d),judge_model:(0,e.uK)("The model that judges. Default: model.",d)};function y($){return t.KCZ([$,t.YOg($)])}function o($){
return Object.fromEntries(Object.entries($).map(([x,M])=>[x,(0,e.uK)(M.description,M.shape)]))}const r=o(l.k),i={id:e.Uq.check(t.q0y("The step's name, unique in its case.")),description:(0,e.uW)("What\
 the step is for.",e.Qq),timeout:(0,e.uK)("Milliseconds that the step may take.",e.Rz)},m={...i,expected_output:(0,e.uK)("The step's output in a case without a server. It is never an assertion.",e.Qq),
expect:(0,e.uW)("What must be true of the result.",t.rej(o(O.Y)))},a={tool:t.rej({tool:e.Uq.check(t.q0y("The tool to call.")),input:(0,e.uW)("The tool's arguments.",e.o$),...m}),resource:t.rej({resource:e.
Uq.check(t.q0y("The URI of the resource to read.")),...m}),prompt:t.rej({prompt:e.Uq.check(t.q0y("The prompt to get.")),input:(0,e.uW)("The prompt's arguments, which are all text.",g),...m}),say:t.rej(
{say:e.Uq.check(t.q0y("What the user says to the model.")),...i,expect:(0,e.uW)("What must be true of the conversation so far.",t.rej({...r,not:(0,e.uK)("Matchers that must not hold.",t.rej(r))}))})},
s=t.mee(t.KCZ([e.zO,t.rej({threshold:(0,e.uW)("The lowest passing score; null for no verdict. Default: 0.5.",e.zO),strict:(0,e.uK)("Only a perfect score passes.",t.zMY())})])),f=t.rej({name:e.Uq.check(
t.q0y("The case's name, unique in the suite.")),description:(0,e.uW)("What the case is for.",e.Qq),server:(0,e.uK)("The server to test, its name, or a list of those. Without it, the case is simulated.",
(0,e.h9)(t.KCZ([e.Uq,u]))),steps:(0,e.uK)("The steps, which run in order.",(0,e.Nu)(e.P8)),files:(0,e.uW)("Text files to write into {{tmp}} first, by relative path.",g),known_failure:(0,e.uW)("Why the\
 case fails. It stays out of the pass rate, and fails once it passes.",t.KCZ([t.zMY().check(t.YPB($=>!$,"must give the reason, as text.")),e.Uq])),draft:(0,e.uK)("Validate and list the case, but do no\
t run it.",t.zMY()),...E,system_prompt:(0,e.uW)("The model's system prompt.",e.Qq),temperature:(0,e.uK)("The model's temperature. Default: 0.",t.aig().check(c.qm(0),c.Zm(2))),max_steps:(0,e.uK)("The m\
ost model turns for one say step. Default: 8.",e.Cq),repeat:(0,e.uK)("How many times to run the case. Default: 1.",e.Cq.check(c.Zm(1e3))),min_passes:(0,e.uK)("How many of those runs must pass. Default\
: all.",e.Cq),stubs:(0,e.uW)("Answers for the model's tool calls, by tool. When none fits, the real tool answers.",t.g1P(e.Qq,(0,e.Nu)(t.rej({when:(0,e.uK)("Arguments that the call must have.",e.o$),output:e.
P8})))),metrics:(0,e.uW)("Judged scores, each with its threshold, or null for a score without a verdict.",t.rej({mcp_use:(0,e.uK)("How well the tools and their arguments were chosen.",s),multi_turn_mcp_use:(0,e.
uK)("The same, for each exchange of the conversation.",s),task_completion:(0,e.uK)("The share of the user's tasks that were done.",s)})),transcript:(0,e.uK)("A JSON file with a conversation to score, \
in place of steps.",e.Uq)}),_=t.rej({servers:(0,e.uW)("Servers that fixtures can name.",t.g1P(e.Qq,u)),fixtures:(0,e.uK)("The folder of fixtures. Default: evals.",e.Uq),timeout:(0,e.uK)("Milliseconds \
that a step may take. Default: 30000.",e.Rz),concurrency:(0,e.uK)("How many cases run at once.",t.KCZ([e.Cq,e.Qq.check(c.Fk(/^auto$/,"must be a whole number or auto."))])),isolation:(0,e.uK)("Which ca\
ses share a server process. Default: fresh.",t.k5n(h.Ce)),min_pass_rate:(0,e.uK)("The lowest pass rate that passes the gate. Default: 1.",e.zO),lookback_runs:(0,e.uK)("How many of the newest runs the \
pass rate is also pooled over.",e.Cq),fail_on:(0,e.uK)("The differences from the baseline that fail the gate.",t.YOg(t.k5n(h.Rp))),lint:(0,e.uW)("A level for each lint rule to change.",t.g1P(e.Qq,t.k5n(
["error","warning","off"]))),tool_list_budget:(0,e.uK)("The most bytes that one server's tool definitions may take.",e.Cq),model_calls:(0,e.uK)("When to ask a model instead of reusing the baseline's a\
nswer.",t.k5n(h.o9)),on_missing_key:(0,e.uK)("What becomes of a case that needs a model and has no key.",t.k5n(["error","skip"])),history_dir:(0,e.uK)("The folder of stored runs. Default: .mcp-eval.",
e.Uq),db:(0,e.uK)("A SQLite file to store runs in.",e.Uq),setup:(0,e.uK)("The shell command that builds a checkout of the base commit.",e.Uq),...E})}),82452:((b,P,n)=>{n.d(P,{e:()=>e});var t=n(13856),
c=n(74942),l=n(2837),O=n(56636);const h={string:"text",number:"a number",int:"a whole number",boolean:"true or false",array:"a list",object:"a mapping",record:"a mapping"};function e(o,r,i,m){const a=(0,O.
fK)(o.value,r),s=()=>d(i.safeParse(a,{error:y}).error?.issues??[],r);let f=s();f.filter(M=>M.kind==="type"&&M.expected.includes("string")).filter(({path:M})=>(0,O.an)(o,M)).length>0&&(f=s());for(const M of f){
const{path:v}=M,U=String(v.at(-1)),R=(0,O.fK)(o.value,v);if(M.kind==="key"){const K=m?.(U)??((0,c.a)(U,M.known)||` The keys here are ${M.known.join(", ")}.`);(0,O.z8)(o,v,`Unknown key "${U}".${K}`)}else
R===void 0?f.some(K=>g(K,v))||(0,O.z8)(o,v,`"${U}" is missing.`):R!==O.mP&&(0,O.z8)(o,v,u(M,R))}const $=new Set(f.map(({path:M})=>M[r.length])),x=(0,t.OW)(a)?Object.entries(a):[];return Object.fromEntries(
x.filter(([M,v])=>v!==null&&!$.has(M)))}function g(o,r){return o.kind!=="key"||`${o.path.slice(0,-1)}`!=`${r.slice(0,-1)}`?!1:(0,c.a)(String(o.path.at(-1)),[String(r.at(-1))])!==""}function u(o,r){const{
path:i}=o,m=i.findLast(_=>typeof _=="string"),a=m===void 0?"The file":typeof i.at(-1)=="number"?`An item of "${m}"`:`"${m}"`;if(o.kind==="value")return`${a} ${o.message}`;const s=[...new Set(o.expected.
map(_=>h[_]??_))].join(" or ");if(r===null)return`${a} has no value. It must be ${s}.`;if(typeof r=="object"){const _=o.expected.includes("string")?" Put it in quotes if it is text.":"";return`${a} mu\
st be ${s}, not ${h[Array.isArray(r)?"array":"object"]}.${_}`}const f=typeof r=="string"&&o.expected.includes(typeof(0,t.qF)(r));return`${a} must be ${s}, not ${(0,l.$Q)(JSON.stringify(r),80)}.${f?" R\
emove the quotes.":""}`}function d(o,r){return o.flatMap(i=>{const m=[...r,...i.path];return i.code==="invalid_type"?[{kind:"type",path:m,expected:[i.expected]}]:i.code==="invalid_union"?E(i.errors,m):
i.code!=="unrecognized_keys"?[{kind:"value",path:m,message:i.message}]:i.keys.filter(a=>m.length>0||!O.mi.test(a)).map(a=>({kind:"key",path:[...m,a],known:i.message.split(", ")}))})}function E(o,r){const i=[];
for(const m of o){const a=d(m,r),[s]=a;if(s?.kind!=="type"||s.path.length>r.length)return a;i.push(...s.expected)}return[{kind:"type",path:r,expected:i}]}function y(o){switch(o.code){case"unrecognized\
_keys":return Object.keys(o.inst.shape).join(", ");case"invalid_value":{const r=o.values.map(String);return`must be ${r.length>1?`one of ${r.join(", ")}`:r[0]}.${typeof o.input=="string"?(0,c.a)(o.input,
r):""}`}case"too_small":return o.origin==="string"||o.origin==="array"?"must not be empty.":`must be ${o.inclusive?"at least":"more than"} ${o.minimum}.`;case"too_big":return`must be at most ${o.maximum}\
.`;default:return"is not valid."}}}),56636:((b,P,n)=>{n.d(P,{GW:()=>y,an:()=>u,cA:()=>e,fK:()=>O,mP:()=>l,mi:()=>c,z8:()=>g});var t=n(13856);const c=/^(?:\$schema$|x-)/,l="{{\u2026}}";function O(o,r){
let i=o;for(const m of r){if(!((0,t.OW)(i)||Array.isArray(i))||!Object.hasOwn(i,m))return;i=i[m]}return i}function h(o,r){const i=O(o.value,r.slice(0,-1));return o.origins.get(i)?.get(r.at(-1)??"")}function e(o,r){
return r.length===0?1:h(o,r)?.line??e(o,r.slice(0,-1))}function g(o,r,i){o.problems.push({file:o.file,line:e(o,r),message:i})}function u(o,r){const i=h(o,r)?.spelling;return i===void 0?!1:Reflect.set(
O(o.value,r.slice(0,-1)),r.at(-1)??"",i)}function d(o,r){return Number.isFinite(o)?/^[-+]?0\d+$/.test(r)?`would become the number ${o}. Put it in quotes, or drop the zeros.`:/^[-+]?\d+$/.test(r)&&!Number.
isSafeInteger(o)?"is too large to keep exactly as a number. Put it in quotes.":void 0:"is not a JSON number. Put it in quotes if it is text."}function E(o,r){for(const[i,{line:m,spelling:a=""}]of o.origins.
get(r)??[]){if(r===o.value&&c.test(String(i)))continue;const s=O(r,[i])??null,f=typeof s=="number"&&d(s,a);f&&o.problems.push({file:o.file,line:m,message:`${a} ${f}`}),E(o,s)}}function y(o){return E(o,
o.value),[...new Map(o.problems.map(i=>[`${i.line} ${i.message}`,i])).values()].sort((i,m)=>(i.line??0)-(m.line??0))}}),62791:((b,P,n)=>{n.d(P,{$8:()=>c,Wz:()=>l,bD:()=>O,eb:()=>t});class t extends Error{name="\
UsageError"}class c extends t{problems;constructor(e){super(e.map(({file:g,line:u,message:d})=>`${g}${u?`:${u}`:""}: ${d}`).join(`
`)),this.problems=e}}class l extends Error{name="ModelUnavailableError"}function O(h){return h?.message??String(h)}}),57964:((b,P,n)=>{n.d(P,{Cq:()=>E,Nu:()=>o,P8:()=>g,Qq:()=>h,Rz:()=>y,Uq:()=>e,c3:()=>i,
h9:()=>r,o$:()=>u,uK:()=>m,uW:()=>a,zO:()=>d});var t=n(94343),c=n(43759),l=n(29396);const O=2**31-1,h=t.YjP(),e=t.YjP().check(c.m9(1)),g=t.L5J(),u=t.g1P(h,g),d=t.aig().check(c.qm(0),c.Zm(1)),E=t.Whr().
check(c.qm(1)),y=E.check(c.Zm(O));function o(s){return t.YOg(s).check(c.m9(1))}function r(s){return t.KCZ([s,o(s)])}function i(s){return Array.isArray(s)?s:[s]}function m(s,f){return t.lqM(f).register(
l.fd,{description:s})}function a(s,f){return m(s,t.mee(f))}}),28128:((b,P,n)=>{n.d(P,{K3:()=>O,YB:()=>c,qA:()=>l});const t=new Map;function c(){Promise.all([n.e(7419),n.e(409)]).then(n.bind(n,20409)).
catch(()=>{})}async function l(h,e){const{compileSchema:g}=await Promise.all([n.e(7419),n.e(409)]).then(n.bind(n,20409)),u=`${e} ${JSON.stringify(h)}`,d=t.get(u)??g(h,e);return t.set(u,d),d}async function O(h,e){
return(await l(h,"server"))(e).map(({path:g,rule:u})=>`${g} ${u}`)}}),82498:((b,P,n)=>{n.d(P,{s:()=>c});var t=n(77598);function c(l){return(0,t.createHash)("sha256").update(l).digest("hex")}}),13856:((b,P,n)=>{
n.d(P,{OW:()=>t,dj:()=>l,qF:()=>c,to:()=>h});function t(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function c(e){try{return JSON.parse(e)}catch{return}}function l(e,g=0){return JSON.stringify(
O(e),null,g)}function O(e){return Array.isArray(e)?e.map(O):!t(e)||typeof e.toJSON=="function"?e:Object.fromEntries(Object.keys(e).sort().map(g=>[g,O(e[g])]))}function h(e,g){return typeof e=="string"?
g(e):Array.isArray(e)?e.map(u=>h(u,g)):t(e)?Object.fromEntries(Object.entries(e).map(([u,d])=>[u,h(d,g)])):e}}),82719:((b,P,n)=>{n.d(P,{$:()=>h,F:()=>O});var t=n(30714);const c=2e3;let l;function O(e,g){
l??={script:new t.Script("work()"),context:(0,t.createContext)()},l.context.work=g;try{return l.script.runInContext(l.context,{timeout:c})}catch(u){throw u.code!=="ERR_SCRIPT_EXECUTION_TIMEOUT"?u:new Error(
`${e} ran past the regex time limit of ${c} ms`)}finally{l.context.work=void 0}}function h(e){return e.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")}}),74942:((b,P,n)=>{n.d(P,{a:()=>c});var t=n(21916);function c(l,O){
if(O.length===0)return"";const h=(0,t.kp)(l.toLowerCase(),O);return(0,t.Io)(l.toLowerCase(),h.toLowerCase())<=Math.max(2,l.length/3)?` Did you mean "${h}"?`:""}}),84470:((b,P,n)=>{n.d(P,{Zp:()=>s,cM:()=>r,
gC:()=>m,hM:()=>i});var t=n(13856),c=n(82719);const l=String.raw`\d{1,2}:\d\d:\d\d`,O="(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)",h=/[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi,e=/-[0-9a-f]{4}-[0-9a-f]{4}-/i,
g=new RegExp([String.raw`\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?`,String.raw`\b${O} \w{3} \d\d \d{4} ${l} GMT[+-]\d{4}(?: \([\w ]{1,60}\))?`,String.raw`\b${O}, \d\d \w{3} \d{4} ${l} GMT`,
String.raw`\b(?:\d{1,2}/\d{1,2}/\d{4}, )?${l}\s[AP]M\b`].join("|"),"g"),u=/(?<![\d.])\d{10}(?:\d{3}){0,3}(?:\.\d+)?(?!\d)/g,d=/(localhost:|127\.0\.0\.1:|\[::1\]:)(\d{5})\b/g,E=String.raw`(?<!(?<!\\)[\w.])`,
y=86400,o=_=>`<${_}>`;function r(_,$,x=o){let M=_;for(const v of $)M=(0,c.F)(`The mask /${v}/`,()=>M.replace(new RegExp(v,"g"),U=>U&&x("masked",U)));return M}function i(_,$,x=o){let M=_;for(const[v,U]of Object.
entries($).sort(([R],[K])=>K.length-R.length)){if(!M.includes(v))continue;const R=new RegExp(`${E}${(0,c.$)(v)}(?![\\w-])`,"g");M=M.replace(R,K=>x(U,K))}return M}function m(_,{literals:$,patterns:x,at:M},v=o){
const U=K=>Math.abs(Number(K.slice(0,10))-M/1e3)<y,R=i(r(_,x,v),$,v);return(e.test(R)?R.replace(h,K=>v("uuid",K)):R).replace(g,K=>v("timestamp",K)).replace(u,K=>U(K)?v("timestamp",K):K).replace(d,(K,S,k)=>S+
v("port",k))}const a=/"[^"\\]*(?:\\.[^"\\]*)*"|[-\d.]*(?:<[a-z]+>[-\d.]*)+|-?\d[\d.eE+-]*/g;function s(_,$){const x=m(_,$);if(!/^\s*[[{]/.test(_))return x;const v=(/\d{16}/.test(x)?void 0:(0,t.qF)(x))??
(0,t.qF)(x.replace(a,f));return v===void 0?x:(0,t.dj)(v,2)}function f(_){return _.startsWith('"')?_:/^-?\d+$/.test(_)&&!Number.isSafeInteger(Number(_))||_.includes("<")?`"${_}"`:_}}),2837:((b,P,n)=>{n.
d(P,{$Q:()=>l,KN:()=>c,U9:()=>t,XT:()=>O});function t(h,e,g=`${e}s`){return`${h} ${h===1?e:g}`}function c(h){return`${Math.floor(h*1e3+1e-9)/10}%`}function l(h,e){return h.length<=e?h:`${h.slice(0,e).
replace(/[\ud800-\udbff]$/,"")}\u2026`}function O(h,e=3){const g=h.slice(0,e).join(", ");return h.length>e?`${g} and ${h.length-e} more`:g}})};
