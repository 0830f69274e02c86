"use strict";exports.id=243,exports.ids=[243],exports.modules={52942:((C,j,n)=>{n.d(j,{Bo:()=>O,RI:()=>e,Vk:()=>p,hA:()=>u,yo:()=>g});var t=n(62791),c=n(13856),h=n(82719);function O(){return"was changed"}function p(l,E){
return(0,c.dj)(l)===(0,c.dj)(E)}function e(l,E){const y=new Set(E.map(o=>(0,c.dj)(o)));return l.filter(o=>!y.has((0,c.dj)(o)))}function g(l){try{return new RegExp(l),[]}catch(E){return[`is not a JavaS\
cript regular expression: ${(0,t.bD)(E).split(": ").at(-1)}.`]}}function u(l){const E=g(l);return E.length>0?E:!/(?<!\[)\^|\$|\\B|\(\?<?[=!]/.test(l.replace(/^\^/,""))&&(0,h.F)("The pattern",()=>new RegExp(
l).test(""))?["matches every text, so it cannot fail."]:[]}}),66162:((C,j,n)=>{n.d(j,{AR:()=>d,Qh:()=>U,U1:()=>v,jo:()=>W,o_:()=>r});var t=n(94343),c=n(43759),h=n(62791),O=n(57964),p=n(28128),e=n(13856),
g=n(82719),u=n(2837),l=n(52942),E=n(31726);const y=10,o=/^(?:\$(?:schema|id|comment|defs)|definitions|title|description|default|examples|deprecated)$/;function r({output:_,structured:T}){return T===void 0?
(0,e.qF)(_):T}function a(_){return(T,$)=>{const A=r($);return A!==void 0?_(T,A):{passed:!1,message:"The output is not JSON, and there is no structuredContent",expected:(0,e.dj)(T,2),received:$.output}}}
function f(_){return typeof _=="object"&&_!==null&&Object.keys(_).length===0}function i(_){return typeof _=="number"?Math.abs(_)>Number.MAX_SAFE_INTEGER&&Math.abs(_)<=2**64:typeof _=="object"&&_!==null&&
Object.values(_).some(i)}function s(_){return i(_)?["has an integer too large to compare exactly. Check its digits, in quotes, with output_contains."]:[]}const d={description:"The JSON holds at least \
this: objects may have more keys, and lists more items, in any order.",shape:t.KCZ([O.o$,t.YOg(O.P8),t.YjP().check(c.Fk(/^\{\{.*\}\}$/,"must be a mapping or a list."))]),problems:_=>f(_)?[`is empty. T\
o expect empty JSON, write json_path: { $: ${(0,e.dj)(_)} }.`]:s(_),check:a((_,T)=>(0,E.v)(T,_)?{passed:!0,message:"The JSON holds the expected values"}:{passed:!1,message:"The JSON does not hold the \
expected values",expected:(0,e.dj)(_,2),received:(0,e.dj)((0,E.H)(T,_),2)}),loosening:(_,T)=>(0,E.v)(T,_)?void 0:"no longer checks all that it did"};function m(_,T){return`${_}: ${T===void 0?"(nothing\
)":(0,e.dj)(T,2)}`}async function M(_){const{JSONPathEnvironment:T}=await n.e(393).then(n.t.bind(n,50393,19));return new T({maxRecursionDepth:1e3}).compile(_)}async function x(_,T,$){const A=await M(_),
D=()=>Array.from(A.lazyQuery(T),({value:k})=>k),b=/\b(?:match|search)\(/.test(_)?(0,g.F)(_,D):D();return A.singularQuery()||b.length===1&&!Array.isArray($)||b.length===0?b[0]:b}async function P(_){try{
return await M(_),[]}catch(T){const $=_.startsWith("$")?"":" A path starts with $, as in $.items[0].id.";return[`has the invalid JSONPath "${_}": ${(0,h.bD)(T)}.${$}`]}}const v={description:"The value\
 at each JSONPath (RFC 9535) equals this. A path that selects nothing fails.",shape:O.o$,async problems(_){return f(_)?["is empty, so it cannot fail."]:[...s(_),...(await Promise.all(Object.keys(_).map(
P))).flat()]},check:a(async(_,T)=>{const $=[];for(const[A,D]of Object.entries(_)){const b=await x(A,T,D);(0,l.Vk)(b,D)||$.push({path:A,wanted:D,found:b})}return $.length===0?{passed:!0,message:`As exp\
ected at ${(0,u.XT)(Object.keys(_))}`}:{passed:!1,message:(0,u.XT)($.map(({path:A,found:D})=>`${A} ${D===void 0?"selects nothing":"differs"}`)),expected:$.map(({path:A,wanted:D})=>m(A,D)).join(`
`),received:$.map(({path:A,found:D})=>m(A,D)).join(`
`)}}),loosening(_,T){const $=(0,l.RI)(Object.entries(_),Object.entries(T)).map(([A])=>A);return $.length>0?`dropped or changed ${(0,u.XT)($)}`:void 0}};function U(_,T){const $=T.slice(0,y),A=new Map($.
map(({path:D,value:b})=>[D,b]));return{passed:!1,message:`${_}: ${(0,u.XT)(T.map(({path:D,rule:b})=>`${D} ${b}`))}`,expected:[...new Set($.map(({path:D,rule:b})=>`${D}: ${b}`))].join(`
`),received:[...A].map(([D,b])=>m(D,b)).join(`
`)}}function R(_){return Object.entries(_).filter(([T])=>!o.test(T))}function K(_){const T=R(_).map(([$])=>$);return T.every($=>/properties$|^required$/i.test($))?"object":T.every($=>/(items|contains)$/i.
test($))?"array":void 0}const W={description:"The JSON satisfies this JSON Schema (2020-12 or draft-07). Formats are checked.",shape:O.o$,async problems(_){try{await(0,p.qA)(_,"fixture")}catch($){return[
`is not a valid JSON Schema: ${(0,h.bD)($)}`]}const T=([$,A])=>!["const","not"].includes($)&&f(A);return R(_).every(T)?["accepts any JSON, so it checks nothing."]:[]},check:a(async(_,T)=>{const $=(await(0,p.
qA)(_,"fixture"))(T),A=K(_);return A&&$.push(...(await(0,p.qA)({type:A},"fixture"))(T)),$.length===0?{passed:!0,message:"The JSON satisfies the schema"}:U("The JSON breaks the schema",$)}),loosening:(_,T)=>(0,l.
Vk)(S(_),S(T))?void 0:(0,l.Bo)()};function S(_){if(!(0,e.OW)(_))return _;const{title:T,description:$,$comment:A,...D}=_;return D}}),33487:((C,j,n)=>{n.d(j,{k:()=>E});var t=n(94343),c=n(43759),h=n(57964),
O=n(13856),p=n(2837),e=n(52942);function g(y,o){return{description:y,shape:(0,h.h9)(o),loosening(r,a){const f=(0,e.RI)((0,h.c3)(r),(0,h.c3)(a)).map(i=>(0,O.dj)(i));return f.length>0?`no longer checks ${(0,p.
XT)(f)}`:void 0}}}const u=t.YjP().check(c.Fk(/\S/,"must not be empty.")),l={...g("An assistant turn contains this text, ignoring case and spacing, or matches this regular expression.",t.KCZ([u,t.rej({
matches:h.Uq})])),problems:y=>(0,h.c3)(y).flatMap(o=>typeof o=="string"?[]:(0,e.hA)(o.matches))},E={called_tool_with:g("Some successful call to the tool has at least these arguments.",t.rej({tool:h.Uq,
args:h.o$})),called_tool_once:g("Exactly one call to the tool succeeded, and it has at least these arguments.",t.KCZ([h.Uq,t.rej({tool:h.Uq,args:t.lqM(h.o$)})])),never_called_tool:g("The model never t\
ried to call the tool.",h.Uq),failed_tool_call:g("At least one call to the tool failed.",h.Uq),said:l,judgment:g("A judging model finds that the conversation meets these criteria.",u),called_tools_in_order:{
description:"These tools were called successfully in this order, with any others in between.",shape:(0,h.Nu)(h.Uq),loosening:e.Bo},called_no_tools:{description:"The model never tried to call any tool.",
shape:t.euz(!0),loosening:e.Bo}}}),82005:((C,j,n)=>{n.d(j,{Y:()=>o});var t=n(94343),c=n(43759),h=n(57964),O=n(52942);const p={description:"The step's own tool has this name.",shape:h.Uq,check(r,{target:a}){
return a===r?{passed:!0,message:`Called "${a}"`}:{passed:!1,message:`Called "${a}", not "${r}"`,expected:r,received:a}},loosening:O.Bo},e={description:"The call takes less than this many milliseconds.\
 The server's start is not counted.",shape:t.aig().check(c.Tx(0)),check(r,{duration_ms:a}){const f=a<r;return{passed:f,message:`Took ${Math.floor(a)} ms, ${f?"":"not "}under ${r} ms`}},loosening:(r,a)=>a>
r?`rose from ${r} to ${a} ms`:void 0},u={description:"A model, asked with prompt_template, scores the output at least min_score.",shape:t.rej({prompt_template:h.Uq,min_score:t.aig().check(c.qm(0),c.Zm(
1)),model:(0,h.uK)("The judging model.",h.Uq),expected:(0,h.uK)("The text that {expected} stands for.",h.Qq)}),hasEffects:!0,problems({prompt_template:r,min_score:a,expected:f}){const i=[],s=d=>String(
r).includes(d);return s("{actual}")||i.push("has no {actual} in its prompt_template, so the judge never sees the output."),s("{expected}")&&f===void 0&&i.push('uses {expected} but has no "expected".'),
a===0&&i.push("has a min_score of 0, so it cannot fail."),i},check:(r,{judge:a,output:f})=>a(r,f),loosening(r,a){return a.min_score<r.min_score?`min_score fell from ${r.min_score} to ${a.min_score}`:(0,O.
Vk)(r,{...a,min_score:r.min_score})?void 0:(0,O.Bo)()}};var l=n(66162),E=n(1176),y=n(10955);const o={output_contains:y.bX,output_not_contains:y.GC,output_equals:y.VC,output_matches:y.HZ,json_match:l.AR,
json_path:l.U1,schema_match:l.jo,error:y.j1,snapshot:E.g,tool_called:p,latency_under:e,llm_judge:u}}),1176:((C,j,n)=>{n.d(j,{P:()=>E,g:()=>a});var t=n(73024),c=n(76760),h=n(94343),O=n(82498),p=n(13856),
e=n(84470),g=n(52942);const u="__snapshots__",l=9216;function E(f,i){const s=i.toLowerCase().replace(/[^a-z0-9_-]/g,"_").slice(0,60),d=s===i?s:`${s}~${(0,O.s)(i).slice(0,8)}`;return(0,c.join)((0,c.dirname)(
f),u,`${(0,c.basename)(f)}.${d}.txt`)}function y(f){const i=s=>String.fromCharCode(l+s.charCodeAt(0));return f.replace(/[^\t\n -\uffff]|\n$/g,i)}function o({output:f,structured:i,volatile:s,redact:d}){
const m=[(0,e.Zp)(d(f),s)];if(i!==void 0&&!(0,g.Vk)(i,(0,p.qF)(f))){const M=d(JSON.stringify((0,p.to)(i,d)));m.push("--- structuredContent ---",(0,e.Zp)(M,s))}return y(m.join(`
`))}function r(f){return new TextDecoder().decode(f).replaceAll(`\r
`,`
`).replace(/(?<!\n)\n+$/,"")}const a={description:"The masked output equals its file under __snapshots__, which --update-snapshots writes.",shape:h.zMY(),hasEffects:!0,isActive:f=>f,check(f,i){const{file:s,
mode:d}=i.snapshot,m=`${u}/${(0,c.basename)(s)}`,M=Buffer.from(`${o(i)}
`),x=r(M),P=(0,t.existsSync)(s)?r((0,t.readFileSync)(s)):void 0;return P===x?{passed:!0,message:`Output matches ${m}`}:d==="update"||d==="write-missing"&&P===void 0?((0,t.mkdirSync)((0,c.dirname)(s),{
recursive:!0}),(0,t.writeFileSync)(s,M),{passed:!0,message:`${P===void 0?"Wrote":"Updated"} ${m}`}):{passed:!1,message:P===void 0?`${m} is missing. Run with --update-snapshots and commit it`:`Output d\
iffers from ${m}. If that is intended, run with --update-snapshots`,expected:P??"",received:x}},loosening:()=>{}}}),31726:((C,j,n)=>{n.d(j,{H:()=>p,v:()=>h});var t=n(13856);function c(u){return Object.
keys(u).length===0}function h(u,l){return Array.isArray(l)?!Array.isArray(u)||l.length>u.length?!1:c(l)?c(u):O(u,l).size===l.length:(0,t.OW)(l)?(0,t.OW)(u)?c(l)?c(u):Object.entries(l).every(([E,y])=>Object.
hasOwn(u,E)&&h(u[E],y)):!1:u===l}function O(u,l){const E=new Map;let y=0;const o=(r,a)=>{const f=[];for(let s=0;s<u.length;s++){const d=(y+s)%u.length;if(!(a.has(d)||!h(u[d],l[r]))){if(E.has(d)){f.push(
d);continue}return E.set(d,r),y=d+1,!0}}for(const s of f)a.add(s);const i=f.find(s=>o(E.get(s),a));return i!==void 0&&E.set(i,r),i!==void 0};for(const r of l.keys())o(r,new Set);return E}function p(u,l){
if(Array.isArray(u)&&Array.isArray(l)&&!c(l))return e(u,l);if(!(0,t.OW)(u)||!(0,t.OW)(l))return u;const E=Object.entries(l).filter(([y])=>Object.hasOwn(u,y));return E.length===0?u:Object.fromEntries(E.
map(([y,o])=>[y,p(u[y],o)]))}function e(u,l){const E=O(u,l),y=new Set(E.values()),o=u.filter((r,a)=>!E.has(a));return l.flatMap((r,a)=>{if(y.has(a))return[r];const f=o.map(s=>g(s,r)),i=f.indexOf(f.reduce(
(s,d)=>Math.max(s,d),0));return o.splice(i,1).map(s=>p(s,r))})}function g(u,l){return!(0,t.OW)(u)||!(0,t.OW)(l)?0:Object.entries(l).filter(([E,y])=>h(u[E],y)).length}}),10955:((C,j,n)=>{n.d(j,{GC:()=>o,
HZ:()=>a,VC:()=>r,bX:()=>E,e1:()=>e,j1:()=>f});var t=n(94343),c=n(57964),h=n(82719),O=n(2837),p=n(52942);function e(i){return typeof i=="string"?i:JSON.stringify(i)}function g(i){return(0,O.XT)(i.map(
s=>JSON.stringify(s)),10)}function u(i){const s=(0,c.c3)(i);return s.length===0||s.includes("")?["is empty, so it checks nothing."]:[]}function l(i,s,d){const m=(0,c.c3)(i).filter(M=>!(0,c.c3)(s).some(
x=>d(M,x)));return m.length>0?`no longer checks ${g(m)}`:void 0}const E={description:"The output contains this text, or each of these. Case matters.",shape:(0,c.h9)(c.Uq),problems:u,check(i,{output:s}){
const d=(0,c.c3)(i).map(e),m=d.filter(x=>!s.includes(x));return m.length===0?{passed:!0,message:`Output contains ${g(d)}`}:{passed:!1,message:`Output does not contain ${g(m)}`,expected:m.join(`
`),received:s}},loosening:(i,s)=>l(i,s,(d,m)=>m.includes(d))};function y(i,s){const d=i.indexOf(s);if(d<0)return s;const m=i.indexOf(`
`,d+s.length);return i.slice(i.lastIndexOf(`
`,d)+1,m<0?void 0:m)}const o={description:"The output does not contain this text, or any of these. Case matters.",shape:(0,c.h9)(c.Uq),problems:u,check(i,{output:s,redact:d}){const m=(0,c.c3)(i).map(e),
M=m.filter(v=>s.includes(v));if(M.length===0)return{passed:!0,message:`Output does not contain ${g(m)}`};const x=`Output contains ${g(M)}, which it must not`,P=d(s);return{passed:!1,message:x,expected:"",
received:M.map(v=>y(P,v)).join(`
`)}},loosening:(i,s)=>l(i,s,(d,m)=>d.includes(m))},r={description:"The output is exactly this text, untrimmed.",shape:c.Qq,check(i,{output:s}){const d=e(i);if(s===d)return{passed:!0,message:"Output eq\
uals the expected text"};const m=x=>x.replace(/\s+/g,"");return{passed:!1,message:`Output differs from the expected text${m(s)===m(d)?" in white space or line endings only":""}`,expected:d,received:s}},
loosening:p.Bo},a={description:"This JavaScript regular expression, without flags, is found in the output.",shape:c.Uq,problems:i=>(0,p.hA)(e(i)),check(i,{output:s}){const d=new RegExp(e(i));return(0,h.
F)(`${d}`,()=>d.test(s))?{passed:!0,message:`Output matches ${d}`}:{passed:!1,message:`Output does not match ${d}`,expected:`${d}`,received:s}},loosening:p.Bo},f={description:"The call fails, with an \
isError result or a JSON-RPC error. Text must be found in the error's message.",shape:t.KCZ([t.zMY(),c.Uq]),problems:i=>typeof i=="string"?u(i):[],isActive:i=>i!==!1,check(i,{error:s,output:d}){const m=i===
!0?"":e(i),M=m?`an error containing ${g([m])}`:"an error";return s&&d.includes(m)?{passed:!0,message:`The call gave ${M}`}:{passed:!1,message:`Expected ${M}, but the call ${s?"gave another error":"suc\
ceeded"}`,expected:m||M,received:d}},loosening(i,s){if(!(i===!0||s!==!0&&e(s).includes(e(i))))return`no longer checks ${g([e(i)])}`}}}),8408:((C,j,n)=>{n.d(j,{Mi:()=>d,_s:()=>m,mF:()=>i,zU:()=>u});var t=n(
94343),c=n(43759),h=n(33487),O=n(82005),p=n(59329),e=n(57964);const g=t.g1P(e.Qq,e.Qq),u=t.rej({command:(0,e.uK)("The program to start. Its arguments go in args.",e.Uq),args:(0,e.uW)("The command's ar\
guments.",t.YOg(e.Qq)),env:(0,e.uW)("Variables to add to the inherited environment.",g),cwd:(0,e.uK)("The folder to start the command in.",e.Uq),url:(0,e.uK)("The address of a remote server or, with c\
ommand, of the one that it starts on {{port}}.",e.Uq),headers:(0,e.uW)("HTTP headers to send to url.",g),transport:(0,e.uK)("How to speak to url: Streamable HTTP or the older SSE.",t.k5n(["http","sse"])),
protocol:(0,e.uK)("The protocol generation or revision to speak. Default: auto.",e.Qq.check(c.Fk(/^(?:auto|legacy|modern|\d{4}-\d\d-\d\d)$/,"must be auto, legacy, modern or a revision such as 2025-06-\
18."))),startup_timeout:(0,e.uK)("Milliseconds that the server may take to start.",e.Rz)}),l=t.KCZ([e.Qq.check(c.Fk(/^[^/]+\/./,"must be provider/name, such as anthropic/claude-sonnet-4-5.")),t.rej({provider:e.
Uq,name:e.Uq,base_url:(0,e.uK)("The endpoint's address.",e.Uq),api_key:(0,e.uK)("The key, usually as ${VARIABLE}.",e.Qq)})]),E={mask:(0,e.uW)("Regular expressions for text to leave out of snapshots an\
d output diffs.",y(e.Uq)),model:(0,e.uK)("The model that holds conversations.",l),judge_model:(0,e.uK)("The model that judges. Default: model.",l)};function y(M){return t.KCZ([M,t.YOg(M)])}function o(M){
return Object.fromEntries(Object.entries(M).map(([x,P])=>[x,(0,e.uK)(P.description,P.shape)]))}const r=o(h.k),a={id:e.Uq.check(t.q0y("The step's name, unique in its case.")),description:(0,e.uW)("What\
 the step is for.",e.Qq),timeout:(0,e.uK)("Milliseconds that the step may take.",e.Rz)},f={...a,expected_output:(0,e.uK)("The step's output in a case without a server. It is never an assertion.",e.Qq),
expect:(0,e.uW)("What must be true of the result.",t.rej(o(O.Y)))},i={tool:t.rej({tool:e.Uq.check(t.q0y("The tool to call.")),input:(0,e.uW)("The tool's arguments.",e.o$),...f}),resource:t.rej({resource:e.
Uq.check(t.q0y("The URI of the resource to read.")),...f}),prompt:t.rej({prompt:e.Uq.check(t.q0y("The prompt to get.")),input:(0,e.uW)("The prompt's arguments, which are all text.",g),...f}),say:t.rej(
{say:e.Uq.check(t.q0y("What the user says to the model.")),...a,expect:(0,e.uW)("What must be true of the conversation so far.",t.rej({...r,not:(0,e.uK)("Matchers that must not hold.",t.rej(r))}))})},
s=t.mee(t.KCZ([e.zO,t.rej({threshold:(0,e.uW)("The lowest passing score; null for no verdict. Default: 0.5.",e.zO),strict:(0,e.uK)("Only a perfect score passes.",t.zMY())})])),d=t.rej({name:e.Uq.check(
t.q0y("The case's name, unique in the suite.")),description:(0,e.uW)("What the case is for.",e.Qq),server:(0,e.uK)("The server to test, its name, or a list of those. Without it, the case is simulated.",
(0,e.h9)(t.KCZ([e.Uq,u]))),steps:(0,e.uK)("The steps, which run in order.",(0,e.Nu)(e.P8)),files:(0,e.uW)("Text files to write into {{tmp}} first, by relative path.",g),known_failure:(0,e.uW)("Why the\
 case fails. It stays out of the pass rate, and fails once it passes.",t.KCZ([t.zMY().check(t.YPB(M=>!M,"must give the reason, as text.")),e.Uq])),draft:(0,e.uK)("Validate and list the case, but do no\
t run it.",t.zMY()),...E,system_prompt:(0,e.uW)("The model's system prompt.",e.Qq),temperature:(0,e.uK)("The model's temperature. Default: 0.",t.aig().check(c.qm(0),c.Zm(2))),max_steps:(0,e.uK)("The m\
ost model turns for one say step. Default: 8.",e.Cq),repeat:(0,e.uK)("How many times to run the case. Default: 1.",e.Cq.check(c.Zm(1e3))),min_passes:(0,e.uK)("How many of those runs must pass. Default\
: all.",e.Cq),stubs:(0,e.uW)("Answers for the model's tool calls, by tool. When none fits, the real tool answers.",t.g1P(e.Qq,(0,e.Nu)(t.rej({when:(0,e.uK)("Arguments that the call must have.",e.o$),output:e.
P8})))),metrics:(0,e.uW)("Judged scores, each with its threshold, or null for a score without a verdict.",t.rej({mcp_use:(0,e.uK)("How well the tools and their arguments were chosen.",s),multi_turn_mcp_use:(0,e.
uK)("The same, for each exchange of the conversation.",s),task_completion:(0,e.uK)("The share of the user's tasks that were done.",s)})),transcript:(0,e.uK)("A JSON file with a conversation to score, \
in place of steps.",e.Uq)}),m=t.rej({servers:(0,e.uW)("Servers that fixtures can name.",t.g1P(e.Qq,u)),fixtures:(0,e.uK)("The folder of fixtures. Default: evals.",e.Uq),timeout:(0,e.uK)("Milliseconds \
that a step may take. Default: 30000.",e.Rz),concurrency:(0,e.uK)("How many cases run at once.",t.KCZ([e.Cq,e.Qq.check(c.Fk(/^auto$/,"must be a whole number or auto."))])),isolation:(0,e.uK)("Which ca\
ses share a server process. Default: fresh.",t.k5n(p.Ce)),min_pass_rate:(0,e.uK)("The lowest pass rate that passes the gate. Default: 1.",e.zO),lookback_runs:(0,e.uK)("How many of the newest runs the \
pass rate is also pooled over.",e.Cq),fail_on:(0,e.uK)("The differences from the baseline that fail the gate.",t.YOg(t.k5n(p.Rp))),lint:(0,e.uW)("A level for each lint rule to change.",t.g1P(e.Qq,t.k5n(
["error","warning","off"]))),tool_list_budget:(0,e.uK)("The most bytes that one server's tool definitions may take.",e.Cq),model_calls:(0,e.uK)("When to ask a model instead of reusing the baseline's a\
nswer.",t.k5n(p.o9)),on_missing_key:(0,e.uK)("What becomes of a case that needs a model and has no key.",t.k5n(["error","skip"])),history_dir:(0,e.uK)("The folder of stored runs. Default: .mcp-eval.",
e.Uq),db:(0,e.uK)("A SQLite file to store runs in.",e.Uq),setup:(0,e.uK)("The shell command that builds a checkout of the base commit.",e.Uq),...E})}),82452:((C,j,n)=>{n.d(j,{e:()=>e});var t=n(13856),
c=n(74942),h=n(2837),O=n(56636);const p={string:"text",number:"a number",int:"a whole number",boolean:"true or false",array:"a list",object:"a mapping",record:"a mapping"};function e(o,r,a,f){const i=(0,O.
fK)(o.value,r),s=()=>l(a.safeParse(i,{error:y}).error?.issues??[],r);let d=s();d.filter(P=>P.kind==="type"&&P.expected.includes("string")).filter(({path:P})=>(0,O.an)(o,P)).length>0&&(d=s());for(const P of d){
const{path:v}=P,U=String(v.at(-1)),R=(0,O.fK)(o.value,v);if(P.kind==="key"){const K=f?.(U)??((0,c.a)(U,P.known)||` The keys here are ${P.known.join(", ")}.`);(0,O.z8)(o,v,`Unknown key "${U}".${K}`)}else
R===void 0?d.some(K=>g(K,v))||(0,O.z8)(o,v,`"${U}" is missing.`):R!==O.mP&&(0,O.z8)(o,v,u(P,R))}const M=new Set(d.map(({path:P})=>P[r.length])),x=(0,t.OW)(i)?Object.entries(i):[];return Object.fromEntries(
x.filter(([P,v])=>v!==null&&!M.has(P)))}function g(o,r){return o.kind!=="key"||`${o.path.slice(0,-1)}`!=`${r.slice(0,-1)}`?!1:(0,c.a)(String(o.path.at(-1)),[String(r.at(-1))])!==""}function u(o,r){const{
path:a}=o,f=a.findLast(m=>typeof m=="string"),i=f===void 0?"The file":typeof a.at(-1)=="number"?`An item of "${f}"`:`"${f}"`;if(o.kind==="value")return`${i} ${o.message}`;const s=[...new Set(o.expected.
map(m=>p[m]??m))].join(" or ");if(r===null)return`${i} has no value. It must be ${s}.`;if(typeof r=="object"){const m=o.expected.includes("string")?" Put it in quotes if it is text.":"";return`${i} mu\
st be ${s}, not ${p[Array.isArray(r)?"array":"object"]}.${m}`}const d=typeof r=="string"&&o.expected.includes(typeof(0,t.qF)(r));return`${i} must be ${s}, not ${(0,h.$Q)(JSON.stringify(r),80)}.${d?" R\
emove the quotes.":""}`}function l(o,r){return o.flatMap(a=>{const f=[...r,...a.path];return a.code==="invalid_type"?[{kind:"type",path:f,expected:[a.expected]}]:a.code==="invalid_union"?E(a.errors,f):
a.code!=="unrecognized_keys"?[{kind:"value",path:f,message:a.message}]:a.keys.filter(i=>f.length>0||!O.mi.test(i)).map(i=>({kind:"key",path:[...f,i],known:a.message.split(", ")}))})}function E(o,r){const a=[];
for(const f of o){const i=l(f,r),[s]=i;if(s?.kind!=="type"||s.path.length>r.length)return i;a.push(...s.expected)}return[{kind:"type",path:r,expected:a}]}function y(o){switch(o.code){case"unrecognized\
_keys":return Object.keys(o.inst.shape).join(", ");case"invalid_value":{const r=o.values.map(String);return`must be ${r.length>1?`one of ${r.join(", ")}`:r[0]}.${typeof o.input=="string"?(0,c.a)(o.input,
r):""}`}case"too_small":return o.origin==="string"||o.origin==="array"?"must not be empty.":`must be ${o.inclusive?"at least":"more than"} ${o.minimum}.`;case"too_big":return`must be at most ${o.maximum}\
.`;default:return"is not valid."}}}),56636:((C,j,n)=>{n.d(j,{GW:()=>y,an:()=>u,cA:()=>e,fK:()=>O,mP:()=>h,mi:()=>c,z8:()=>g});var t=n(13856);const c=/^(?:\$schema$|x-)/,h="{{\u2026}}";function O(o,r){
let a=o;for(const f of r){if(!((0,t.OW)(a)||Array.isArray(a))||!Object.hasOwn(a,f))return;a=a[f]}return a}function p(o,r){const a=O(o.value,r.slice(0,-1));return o.origins.get(a)?.get(r.at(-1)??"")}function e(o,r){
return r.length===0?1:p(o,r)?.line??e(o,r.slice(0,-1))}function g(o,r,a){o.problems.push({file:o.file,line:e(o,r),message:a})}function u(o,r){const a=p(o,r)?.spelling;return a===void 0?!1:Reflect.set(
O(o.value,r.slice(0,-1)),r.at(-1)??"",a)}function l(o,r){return Number.isFinite(o)?/^[-+]?0\d+$/.test(r)?`would become the number ${o}. Put it in quotes, or drop the zeros.`:/^[-+]?\d+$/.test(r)&&!Number.
isSafeInteger(o)?"is too large to keep exactly as a number. Put it in quotes.":void 0:"is not a JSON number. Put it in quotes if it is text."}function E(o,r){for(const[a,{line:f,spelling:i=""}]of o.origins.
get(r)??[]){if(r===o.value&&c.test(String(a)))continue;const s=O(r,[a])??null,d=typeof s=="number"&&l(s,i);d&&o.problems.push({file:o.file,line:f,message:`${i} ${d}`}),E(o,s)}}function y(o){return E(o,
o.value),[...new Map(o.problems.map(a=>[`${a.line} ${a.message}`,a])).values()].sort((a,f)=>(a.line??0)-(f.line??0))}}),57964:((C,j,n)=>{n.d(j,{Cq:()=>E,Nu:()=>o,P8:()=>g,Qq:()=>p,Rz:()=>y,Uq:()=>e,c3:()=>a,
h9:()=>r,o$:()=>u,uK:()=>f,uW:()=>i,zO:()=>l});var t=n(94343),c=n(43759),h=n(29396);const O=2**31-1,p=t.YjP(),e=t.YjP().check(c.m9(1)),g=t.L5J(),u=t.g1P(p,g),l=t.aig().check(c.qm(0),c.Zm(1)),E=t.Whr().
check(c.qm(1)),y=E.check(c.Zm(O));function o(s){return t.YOg(s).check(c.m9(1))}function r(s){return t.KCZ([s,o(s)])}function a(s){return Array.isArray(s)?s:[s]}function f(s,d){return t.lqM(d).register(
h.fd,{description:s})}function i(s,d){return f(s,t.mee(d))}}),28128:((C,j,n)=>{n.d(j,{K3:()=>O,YB:()=>c,qA:()=>h});const t=new Map;function c(){Promise.all([n.e(7419),n.e(409)]).then(n.bind(n,20409)).
catch(()=>{})}async function h(p,e){const{compileSchema:g}=await Promise.all([n.e(7419),n.e(409)]).then(n.bind(n,20409)),u=`${e} ${JSON.stringify(p)}`,l=t.get(u)??g(p,e);return t.set(u,l),l}async function O(p,e){
return(await h(p,"server"))(e).map(({path:g,rule:u})=>`${g} ${u}`)}}),82498:((C,j,n)=>{n.d(j,{s:()=>c});var t=n(77598);function c(h){return(0,t.createHash)("sha256").update(h).digest("hex")}}),13856:((C,j,n)=>{
n.d(j,{OW:()=>t,dj:()=>h,qF:()=>c,to:()=>p});function t(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function c(e){try{return JSON.parse(e)}catch{return}}function h(e,g=0){return JSON.stringify(
O(e),null,g)}function O(e){return Array.isArray(e)?e.map(O):!t(e)||typeof e.toJSON=="function"?e:Object.fromEntries(Object.keys(e).sort().map(g=>[g,O(e[g])]))}function p(e,g){return typeof e=="string"?
g(e):Array.isArray(e)?e.map(u=>p(u,g)):t(e)?Object.fromEntries(Object.entries(e).map(([u,l])=>[u,p(l,g)])):e}}),82719:((C,j,n)=>{n.d(j,{$:()=>p,F:()=>O});var t=n(30714);const c=2e3;let h;function O(e,g){
h??={script:new t.Script("work()"),context:(0,t.createContext)()},h.context.work=g;try{return h.script.runInContext(h.context,{timeout:c})}catch(u){throw u.code!=="ERR_SCRIPT_EXECUTION_TIMEOUT"?u:new Error(
`${e} ran past the regex time limit of ${c} ms`)}finally{h.context.work=void 0}}function p(e){return e.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")}}),74942:((C,j,n)=>{n.d(j,{a:()=>c});var t=n(21916);function c(h,O){
if(O.length===0)return"";const p=(0,t.kp)(h.toLowerCase(),O);return(0,t.Io)(h.toLowerCase(),p.toLowerCase())<=Math.max(2,h.length/3)?` Did you mean "${p}"?`:""}}),84470:((C,j,n)=>{n.d(j,{Zp:()=>s,cM:()=>r,
gC:()=>f,hM:()=>a});var t=n(13856),c=n(82719);const h=String.raw`\d{1,2}:\d\d:\d\d`,O="(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)",p=/[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi,e=/-[0-9a-f]{4}-[0-9a-f]{4}-/i,
g=new RegExp([String.raw`\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?`,String.raw`\b${O} \w{3} \d\d \d{4} ${h} GMT[+-]\d{4}(?: \([\w ]{1,60}\))?`,String.raw`\b${O}, \d\d \w{3} \d{4} ${h} GMT`,
String.raw`\b(?:\d{1,2}/\d{1,2}/\d{4}, )?${h}\s[AP]M\b`].join("|"),"g"),u=/(?<![\d.])\d{10}(?:\d{3}){0,3}(?:\.\d+)?(?!\d)/g,l=/(localhost:|127\.0\.0\.1:|\[::1\]:)(\d{5})\b/g,E=String.raw`(?<!(?<!\\)[\w.])`,
y=86400,o=m=>`<${m}>`;function r(m,M,x=o){let P=m;for(const v of M)P=(0,c.F)(`The mask /${v}/`,()=>P.replace(new RegExp(v,"g"),U=>U&&x("masked",U)));return P}function a(m,M,x=o){let P=m;for(const[v,U]of Object.
entries(M).sort(([R],[K])=>K.length-R.length)){if(!P.includes(v))continue;const R=new RegExp(`${E}${(0,c.$)(v)}(?![\\w-])`,"g");P=P.replace(R,K=>x(U,K))}return P}function f(m,{literals:M,patterns:x,at:P},v=o){
const U=K=>Math.abs(Number(K.slice(0,10))-P/1e3)<y,R=a(r(m,x,v),M,v);return(e.test(R)?R.replace(p,K=>v("uuid",K)):R).replace(g,K=>v("timestamp",K)).replace(u,K=>U(K)?v("timestamp",K):K).replace(l,(K,W,S)=>W+
v("port",S))}const i=/"[^"\\]*(?:\\.[^"\\]*)*"|[-\d.]*(?:<[a-z]+>[-\d.]*)+|-?\d[\d.eE+-]*/g;function s(m,M){const x=f(m,M);if(!/^\s*[[{]/.test(m))return x;const v=(/\d{16}/.test(x)?void 0:(0,t.qF)(x))??
(0,t.qF)(x.replace(i,d));return v===void 0?x:(0,t.dj)(v,2)}function d(m){return m.startsWith('"')?m:/^-?\d+$/.test(m)&&!Number.isSafeInteger(Number(m))||m.includes("<")?`"${m}"`:m}}),2837:((C,j,n)=>{n.
d(j,{$Q:()=>h,KN:()=>c,U9:()=>t,XT:()=>O});function t(p,e,g=`${e}s`){return`${p} ${p===1?e:g}`}function c(p){return`${Math.floor(p*1e3+1e-9)/10}%`}function h(p,e){return p.length<=e?p:`${p.slice(0,e).
replace(/[\ud800-\udbff]$/,"")}\u2026`}function O(p,e=3){const g=p.slice(0,e).join(", ");return p.length>e?`${g} and ${p.length-e} more`:g}})};
