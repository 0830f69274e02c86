"use strict";exports.id=1597,exports.ids=[1597],exports.modules={69934:((S,T,f)=>{f.d(T,{Ag:()=>v,Fs:()=>w,_5:()=>g});var m=f(59553),P=f(35723);const O=new Map([["tools/call","tool"],["resources/read","resource"],
["prompts/get","prompt"]]);function w(d,p){const l={tool:new Set,resource:new Set,prompt:new Set},h=new Map;for(const{mode:i,servers:s,steps:e,models:o}of p)if(!(i!=="live"||!s.includes(d.id))){for(const n of e){
const t=n.mode==="live"&&n.status!=="skip"&&(n.server??d.id)===d.id?M(n):void 0;t&&(l[t.primitive].add(t.name),n.mime_types&&h.set(t.name,[...h.get(t.name)??[],...n.mime_types]))}for(const n of o?.transcript??
[])n.role==="tool"&&!n.call.stubbed&&l[n.call.primitive??"tool"].add(n.call.name)}return{tools:l.tool,resources:l.resource,prompts:l.prompt,mimeTypes:h}}function M({kind:d,tool:p,input:l}){if(d!=="req\
uest"&&d!=="say")return{primitive:d,name:p};const h=O.get(p),i=(0,m.OW)(l)?l.name??l.uri:void 0;return h&&typeof i=="string"?{primitive:h,name:i}:void 0}function g(d,p){const l={tools:0,tools_covered:0,
tool_list_bytes:0,unused:[]},h=new Map(d.map(({id:i})=>[i,[]]));for(const i of p)for(const s of i.servers)h.get(s)?.push(i);for(const i of d){const{contract:s}=i;if(!s)continue;const e=[s,i.looks?.capable?.
contract].flatMap(a=>a?.tools??[]),o=[...new Map(e.map(a=>[a.name,a])).values()],n=_({...s,tools:o},w(i,h.get(i.id)??[]));l.tools+=o.length,l.tools_covered+=o.length-n.tools.length,l.tool_list_bytes+=
v(s),Object.values(n).some(a=>a.length>0)&&l.unused.push({server:i.id,...n})}return l}function _(d,p){const l=[...p.resources],h=d.resource_templates.map(({uriTemplate:i})=>i);return{tools:d.tools.map(
({name:i})=>i).filter(i=>!p.tools.has(i)),resources:[...d.resources.map(({uri:i})=>i).filter(i=>!p.resources.has(i)),...h.filter(i=>!l.some(s=>(0,P.Z5)(s,i)))],prompts:d.prompts.map(({name:i})=>i).filter(
i=>!p.prompts.has(i))}}function v({tools:d}){return d.length===0?0:Buffer.byteLength(JSON.stringify(d.map(({_meta:p,...l})=>l)))}}),35723:((S,T,f)=>{f.d(T,{RK:()=>g,Tv:()=>M,Z5:()=>O});const m=/(\{[^{}]*\})/,
P=/\{[?&]([^{}]*)\}/g;function O(_,v){if(!_.startsWith(v.split("{",1)[0]??""))return!1;let d=[0];for(const p of v.split(m))d=m.test(p)?w(_,d,p.charAt(1)):d.filter(l=>_.startsWith(p,l)).map(l=>l+p.length);
return d.includes(_.length)}function w(_,v,d){const p="#./;?&".includes(d)?d:"",l="+#/?&".includes(d),h=new Set(v),i=[];let s=!1;for(let e=0;e<=_.length;e++)(s||p&&h.has(e))&&i.push(e),s||=h.has(e)&&_.
startsWith(p,e),s&&=l||_[e]!=="/";return i}function M(_){return _.replace(P,"").replace(/\{([+#./]?)[\w.%-]+(\*?)\}/g,"{$1$2}")}function g(_){return[..._.matchAll(P)].flatMap(([,v=""])=>v.split(","))}}),
15382:((S,T,f)=>{f.d(T,{DI:()=>O,Hp:()=>m,lj:()=>M,sc:()=>w,sf:()=>P,xS:()=>g});const m=1,P=["pass","fail","error","known_failure","skip"];function O({status:_}){return _==="fail"||_==="error"}function w({
passed:_,total_cases:v}){return v===0?null:_/v}function M(_){const{run_id:v,suite_name:d,fixtures:p,partial:l,commit:h,started_at:i,ended_at:s,total_cases:e,passed:o,failed:n}=_,a=_.cases.filter(O).map(
({case_name:t})=>t);return{run_id:v,suite_name:d,fixtures:p,partial:l,commit:h,started_at:i,ended_at:s,total_cases:e,passed:o,failed:n,failing_cases:a}}function g(_){return _.reduce((v,{folded:d})=>v+
(d?.length??1),0)}}),64312:((S,T,f)=>{f.d(T,{$5:()=>h,Pl:()=>i,zo:()=>s});var m=f(50110),P=f(70475),O=f(53698),w=f(6667);const M=6,g=300;function _({message:e}){const[o=""]=e.trim().split(`
`,1);return(0,m.$Q)(o.trimEnd(),g).replace(/[.:]$/,"")}function v(e){const o=e.slice(0,M).map(_);return e.length>M&&o.push((0,m.U9)(e.length-M,"more reason")),o.join("; ")}function d({passed:e,total_cases:o,
probes:n}){return[o>0&&`${e} of ${(0,m.U9)(o,"case")} passed`,n?.tools&&`probes reached ${n.reached} of ${(0,m.U9)(n.tools,"tool")}`].filter(Boolean).join("; ")||"no case was judged"}function p({record:e,
comparison:o,verdict:n}){const a=[...n.reasons,...n.waived?.reasons??[]].map(({rule:r})=>r),t=Object.entries(P.W5).flatMap(([r,u])=>{const $=o?.behaviour?.filter(E=>E.severity===r).length;return $&&!a.
includes(r)?[(0,m.U9)($,u)]:[]}),c=e.cases.filter(({status:r})=>r==="skip").length;return[...t,...c>0?[`${c} skipped`]:[]]}function l(e){const{tools:o,tools_covered:n}=e.coverage;return(0,O.A6)(e)?o>0&&
n===0&&!e.shard&&!e.probes?.tools?`it called 0 of ${(0,m.U9)(o,"tool")}`:void 0:"no server was tested"}function h(e){const{verdict:o,record:n}=e,a=l(n),t=a?`, ${o.passed?"but":"and"} ${a}`:"",c=[[v(o.
reasons)||d(n),...p(e)].join("; ")];return o.waived?.reasons.length&&c.push(`Waived by ${(0,m.$Q)(o.waived.by,g)}: ${v(o.waived.reasons)}`),{verdict:`MCP evals ${o.passed?"passed":"failed"}${t}`,why:`${c.
join(". ")}.`}}function i(e){const{verdict:o,why:n}=h(e);return(0,w.F0)(`${o}: ${n}`.replace(/\s+/g," "))}function s({passed:e,reasons:o,pass_rate:n,min_pass_rate:a,runs:t}){const c=e?"The gate passed\
.":`The gate failed: ${o.map(({message:r})=>r).join("; ")}.`;return n===null?c:`${c} The pass rate over ${(0,m.U9)(t,"run")} is ${(0,m.KN)(n)}; the minimum is ${(0,m.KN)(a)}.`}}),6667:((S,T,f)=>{f.d(T,
{F0:()=>v,jQ:()=>g,pq:()=>_});var m=f(59553);const P=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,O=String.raw`\p{Default_Ignorable_Code_Point}`,w=new RegExp(String.raw`^([\t\p{Zs}${O}]*:)(?=${O}*:.*:${O}*:)`,
"gmu"),M=new RegExp(String.raw`(#${O}*#${O}*(?:vso)?)\[`,"gu");function g(d){return d.replace(P,p=>p==="\r"?"\\r":(0,m.Vg)(p))}function _(d){return d.replace(w,"$1\\").replace(M,"$1\\[")}function v(d){
return _(g(d.replaceAll(`\r
`,`
`)))}}),84097:((S,T,f)=>{f.d(T,{Cp:()=>g,TV:()=>e,Xe:()=>v,c0:()=>o,gG:()=>a,m8:()=>l,n8:()=>d,wW:()=>p});var m=f(50110),P=f(6667);const O=2e3,w=200,M=500;function g(t){return typeof t=="string"?_(t,O):
"name"in t?_(t.name,w):_(t.place,M)}function _(t,c){return(0,m.$Q)(t,c).replace(/\r?\n|\t/g," ")}function v(t){return t.flatMap(c=>typeof c!="string"?[{text:g(c),code:!0}]:g(c).split(/`([^`]+)`/).map(
(r,u)=>({text:r,code:u%2===1})))}function d(...t){return{kind:"text",text:t}}function p(t,c){const[r="",...u]=c.trim().split(/\r?\n/),$=u.length>0?[{kind:"code",text:u.join(`
`)}]:[];return[d(...t,r),...$]}function l(t,c,r,u){return{title:(0,m.U9)(t.length,r,u),tone:c,folded:c==="good"||c==="quiet",items:t}}const h=500;function i(t,c){return t.kind==="diff"?0:t.tail?c:Math.
floor(c/2)}function s(t,c){return t.length<=c?t:`\u2026${t.slice(-c).replace(/^[\udc00-\udfff]/,"")}`}function e(t,c){const r=t.text.replace(/\n$/,"").split(t.kind==="code"?/\r?\n/:`
`),u=r.length-c;u>1&&r.splice(c-i(t,c),u,`\u2026 ${u} lines left out`);const $=t.kind==="diff"?[`@@ -${t.from} +${t.to} @@`]:[],E=t.kind==="code"&&t.tail?s:m.$Q;return[...$,...r.map(D=>(0,P.jQ)(E(D,h)))]}
function o({text:t}){return t.trimEnd().split(`
`).map(P.jQ)}const n={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function a(t){return n[t.charAt(0)]}}),66936:((S,T,f)=>{f.d(T,{AX:()=>o,X0:()=>l,aW:()=>e});var m=f(57975),P=f(15382),O=f(87931),
w=f(40848),M=f(50110),g=f(84097),_=f(58514);const v=20;function d(n,a,t=a.line){const c=a.file??n.file;return[...c?[{place:t?`${c}:${t}`:c}," "]:[],a.phase?`${a.phase} step `:"step ",{name:a.step_id},
": "]}function p({expected:n,received:a},t){const c=n===void 0||a===void 0?"":(0,w.N)(n,a);return c?[{kind:"diff",from:"expected",to:"received",text:c,extra:t}]:[]}function l({diff:n}){return n?[{kind:"\
diff",from:"base",to:"head",text:n}]:[]}function h(n,a,t){const c=t?l(t):[],r=t?.change==="regression"&&c.length>0,u=a.assertions.filter(({passed:D})=>!D),$=(0,O.rf)(a.expect)?[]:u.filter(({type:D})=>D===
"error"),E=[u.filter(({type:D})=>D==="upstream"),$].find(D=>D.length>0);return[...a.error?(0,g.wW)(d(n,a),a.error):[],...(E??u).flatMap(D=>[...(0,g.wW)(d(n,a,D.line),D.message),...p(D,r)]),...c]}function i({
error:n,file:a,steps:t,metrics:c=[]}){return!n||[...t,...c].some(r=>r.error&&n.includes(r.error))?[]:(0,g.wW)(a?[{place:a},": "]:[],n)}function s({stderr:n="",error:a="",steps:t}){const c=n.trim();return!c||
[a,...t.map(r=>r.error)].some(r=>r?.includes(c))?[]:[(0,g.n8)("The server's stderr ends:"),{kind:"code",text:(0,m.stripVTControlCharacters)(c),tail:!0}]}function e(n,a){const t=new Map(a?.steps.map(E=>[
E.step_id,E])),c=E=>t.get(E.step_id)?.change==="regression",r=n.steps.filter(P.DI),u=r.toSorted((E,D)=>Number(c(D))-Number(c(E))).slice(0,v),$=n.steps.filter(({status:E})=>E==="skip").length;return[...i(
n),...u.flatMap(E=>h(n,E,t.get(E.step_id))),...r.length>u.length?[(0,g.n8)(`${(0,M.U9)(r.length-u.length,"more step")} failed.`)]:[],...r.length>0&&$>0?[(0,g.n8)(`${(0,M.U9)($,"later step")} did not r\
un.`)]:[],...(n.metrics??[]).filter(({passed:E})=>!E).map(E=>(0,g.n8)(...(0,_.ir)(E,a))),...(n.notes??[]).flatMap(E=>(0,g.wW)(["Note: "],E)),...s(n)]}function o(n){const a=n.steps.find(P.DI),t=n.metrics?.
find(({passed:r})=>!r);return a?.error??a?.assertions.find(({passed:r})=>!r)?.message??n.error??(t?t.error??`${t.name} is under its threshold`:"Failed")}}),88519:((S,T,f)=>{f.d(T,{Ej:()=>_,Fb:()=>w,PC:()=>P,
WR:()=>d,f:()=>m,fN:()=>v,p0:()=>g,t2:()=>O,x8:()=>p});const m={pass:{word:"passed",mark:"\u2713",tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},
known_failure:{word:"known failure",mark:"!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};function P({mode:l,reused:h,trials:i}){const s=[];return l==="simulation"&&s.push("simulated"),l===
"transcript"&&s.push("recorded transcript"),h&&s.push("reused answers"),i&&i.total>1&&s.push(`${i.passed} of ${i.total} trials passed, ${i.required} required`),s}function O(l,...h){const i=[...h,...P(
l)];return[{name:l.case_name},i.length>0?` (${i.join(", ")})`:""]}function w(l,h){return[{name:l}," \u203A ",{name:h}]}function M(l,h){return Number(l.toFixed(h))}function g(l){return l<999.5?`${Math.
round(l)} ms`:`${M(l/1e3,1)} s`}function _(l){return l<1e3?`${l} B`:`${M(l/1e3,1)} kB`}function v(l){return String(M(l,3))}function d(l){return`${M(l*100,1)} points`}function p(l,h=String){return l===
0?"":`${l>0?"+":"\u2212"}${h(Math.abs(l))}`}}),58514:((S,T,f)=>{f.d(T,{PP:()=>h,Yg:()=>v,e6:()=>l,ir:()=>_});var m=f(15609),P=f(50110),O=f(84097),w=f(88519);const M=20,g=3;function _(i,s){const e={name:i.
name};if(i.score===null)return[e,` has no score: ${i.error??"the judge gave none"}`];const o=s?.metrics.find(a=>a.name===i.name),n=[i.threshold===null?"no threshold":`threshold ${(0,w.fN)(i.threshold)}`,
...o?[`${(0,w.x8)(o.head-o.base,w.fN)} from ${(0,w.fN)(o.base)} on base`]:[]];return[e,` scored ${(0,w.fN)(i.score)} (${n.join(", ")})`,i.reason?`: ${i.reason}`:""]}function v({failed:i,stubbed:s}){return[
s?" (stubbed)":"",i===void 0?"":" (failed)"]}function d(i){return[{name:`${i.name} ${JSON.stringify(i.arguments)}`},...v(i)]}function p(i,s){const e=Math.max(i.length,s.length,1),o=(t,c)=>{const r=t[c];
return r?d(r):[c===0?"no calls":""]},n=Array.from({length:Math.min(e,M)},(t,c)=>[o(i,c),o(s,c)]),a={kind:"table",rows:[[["Calls on base"],["Calls on head"]],...n]};return e>M?[a,(0,O.n8)(`${(0,P.U9)(e-
M,"later call")} left out.`)]:[a]}function l(i,s,e){if(s.status==="error"||!i.models?.transcript.length||!s.models?.transcript.length)return[];const[o,n]=[(0,m.p)(i.models.transcript),(0,m.p)(s.models.
transcript)],a=new Set([...o,...n].map(({name:c})=>c)),t=e.filter(({server:c})=>s.servers.includes(c)).sort((c,r)=>Number(a.has(r.subject))-Number(a.has(c.subject)));return[...p(o,n),...t.slice(0,g).map(
({message:c})=>(0,O.n8)("Likely cause: ",c))]}function h(i){const s=a=>i.reduce((t,{models:c})=>t+(c?.[a]??0),0),[e,o]=[s("live_calls"),s("reused_calls")];if(e+o===0)return[];const n=e>0?` Tokens: ${s(
"input_tokens")} in, ${s("output_tokens")} out.`:"";return[[`Model calls: ${e} live, ${o} reused.${n}`]]}}),40848:((S,T,f)=>{f.d(T,{N:()=>v});var m=f(85725),P=f(54090),O=f(50110);const w=2,M=200,g=400,
_=400;function v(s,e){if(s===e)return"";const{removed:o,added:n}=l(d(s),d(e)),a={context:w,maxEditLength:_},c=(0,m.YB)("","",p(o),p(n),"","",a)?.hunks.flatMap((r,u)=>u===0?r.lines:["@@",...r.lines])??
[...h(o,M/4,"-"),...h(n,M/4,"+")];return h(i(c),M).join(`
`)}const d=s=>s===""?[]:s.split(`
`),p=s=>s.map(e=>`${e}
`).join("");function l(s,e){const o=(0,P.Oy)(s,e),n=(0,P.Oy)(s.slice(o).reverse(),e.slice(o).reverse()),a=t=>t.slice(Math.max(0,o-w),t.length-n+w);return{removed:a(s),added:a(e)}}function h(s,e,o=""){
const n=s.slice(0,e).map(a=>o+a);return s.length>e?[...n,`@@ ${(0,O.U9)(s.length-e,"more line")} @@`]:n}function i(s){const e=new Map,o=[];return s.forEach((n,a)=>{n.startsWith("-")?o.push(a):n.startsWith(
"+")||(o.length=0);const t=n.startsWith("+")?o.shift():void 0;if(t===void 0)return;const c=(0,P.Oy)(n.slice(1),s[t]?.slice(1)??"");c<g*.75||e.set(a,c-40).set(t,c-40)}),s.map((n,a)=>{const t=e.get(a),c=t?
`${n[0]}\u2026${n.slice(t).replace(/^[\udc00-\udfff]/,"")}`:n;return(0,O.$Q)(c,g)})}}),70475:((S,T,f)=>{f.d(T,{An:()=>l,As:()=>h,D0:()=>p,FG:()=>i,W5:()=>d,gk:()=>g});var m=f(69934),P=f(54090),O=f(28139),
w=f(59553),M=f(50110);function g(s,e,o,n){return{id:(0,O.s)((0,w.dj)([s,o])).slice(0,8),rule:s,noun:n,subject:e}}const _=({steps:s},e)=>s.filter(({change:o})=>o===e).map(({step_id:o})=>o),v={regression:{
noun:"regression",hits:({cases:s})=>s.filter(({change:e})=>e==="regression").map(e=>[e.case_name,_(e,"regression")])},breaking:{noun:"breaking change",hits:({contract:s})=>s.filter(({severity:e})=>e===
"breaking").flatMap(({subject:e,message:o,folded:n=[o]})=>n.map(a=>[e,a]))},lint:{noun:"new lint error",hits:({new_lint:s})=>s.filter(({level:e})=>e==="error").map(({subject:e,rule:o})=>[e,o])},removed:{
noun:"removed case",hits:({cases:s})=>s.filter(({change:e,base_status:o="pass"})=>e==="removed"&&o==="pass").map(({case_name:e})=>[e])},changed:{noun:"changed output",hits:({cases:s})=>s.flatMap(e=>_(
e,"changed").map(o=>[e.case_name,o]))},weakened:{noun:"weakened test",hits:({edits:s})=>s.filter(({weakened:e})=>e).map(({case_name:e,message:o})=>[e??"the gate's settings",o])}},d={regression:"behavi\
our regression",changed:"behaviour change"};function p(s,e){const o=new Set(s.includes("removed")?v.removed.hits(e).map(([n])=>n):[]);return[...new Set(s)].flatMap(n=>[...v[n].hits(e).filter(([a])=>n!==
"weakened"||!o.has(a)).map(a=>g(n,a[0],a,v[n].noun)),...(e.behaviour??[]).filter(({severity:a})=>a===n).map(({subject:a,message:t,severity:c})=>g(n,a,[a,t],d[c]))])}function l(s,e,o){const n=o?.uncompared??
[];if(e?.state!=="missing"&&n.length===0)return[];const a=e?.state==="missing"?`there is no baseline: ${e.cause}`:`the baseline has no contract of ${(0,M.XT)(n)}, which did not start there. Give a set\
up that builds the base, or accept the change unseen`,t=s.servers.map(({contract:c})=>c?.tools.map(({name:r,inputSchema:u,outputSchema:$})=>[r,u,$]));return[g("baseline",a,t)]}function h({servers:s},{
tool_list_budget:e}){return e===void 0?[]:s.flatMap(({id:o,contract:n})=>{const a=n?(0,m.Ag)(n):0,t=`the tool list of ${o} takes ${a} bytes, over the budget of ${e}`;return a>e?[g("budget",t,[o,a])]:[]})}
function i(s){return[...(0,P.$z)(s,({noun:e,id:o})=>e??o).values()].flatMap(e=>e.slice(0,1).map(({rule:o,noun:n,subject:a})=>{const t=(0,M.XT)([...new Set(e.map(c=>c.subject))]);return{rule:o,message:n?
`${(0,M.U9)(e.length,n)} (${t})`:a}}))}}),53698:((S,T,f)=>{f.d(T,{A6:()=>l,Au:()=>M,K6:()=>i,Mr:()=>g});var m=f(15382),P=f(50110),O=f(70475);const w="to be restored, or accepted with the label mcp-eva\
l:accept or --fail-on";function M(r){const{record:u,settings:$,stricter:E=$,history:D=[],baseline:j,comparison:b,waivedBy:L,covered:R}=r,{min_pass_rate:W}=E;if(!u)return g("there is no run to judge",W);
const N=i(u,D),k=v(u,N,$),I=v(u,N,E),x=j?.state==="missing"&&!u.configured?.overridden.includes("fail_on"),F=E.fail_on.length>0||x,B=[...b?(0,O.D0)(E.fail_on,b):[],...F?(0,O.An)(u,j,b):[],...(0,O.As)(
u,E),...(p(u)?[]:d(u)).map(({rule:A,message:C})=>(0,O.gk)(A,C,A)),...(k.reasons.length>0?[]:I.reasons).map(({rule:A,message:C})=>(0,O.gk)(A,`${C}, by the base's settings`,(0,m.lj)(u).failing_cases))],
H=R&&new Set(R),K=({id:A})=>!!L&&(H?.has(A)??!0),U=B.filter(K),y=[...(0,O.FG)(B.filter(A=>!K(A))).map((A,C,G)=>L?C<G.length-1?A:_(A,`new since ${L} was given: remove it and add it again`):A.rule==="we\
akened"?_(A,w):A),...t(j),...c(u),...p(u)?d(u):[],...k.reasons,...r.isCi?h(u):[]];return{passed:y.length===0,reasons:y,waived:L&&U.length>0?{by:L,reasons:(0,O.FG)(U),findings:U.map(({id:A})=>A)}:void 0,
pass_rate:I.rate,min_pass_rate:W,runs:I.runs}}function g(r,u){return{passed:!1,reasons:[{rule:"no_run",message:r}],pass_rate:null,min_pass_rate:u,runs:0}}function _({rule:r,message:u},$){return{rule:r,
message:u.replace(/\.?(?=\n|$)/,()=>`, ${$}`)}}function v(r,u,{min_pass_rate:$,lookback_runs:E}){const D=[r,...u].slice(0,E),j={passed:e(D,"passed"),total_cases:e(D,"total_cases")},b=n(r,$);return b.length===
0&&o(j,$)&&b.push(a(j,D.length,$)),{reasons:b,rate:(0,m.sc)(j),runs:D.length}}function d({probes:r}){return r?.unavailable?.fails?[{rule:"probes",message:`the probes could not run: ${r.unavailable.reason}`}]:
[]}function p({configured:r}){return!r||r.probe||r.overridden.includes("probe")}function l({cases:r,probes:u}){return!!u?.tools||r.some(({mode:$,status:E})=>$==="live"&&E!=="skip")}function h(r){const u=r.
cases.filter(({status:D})=>D!=="skip");if(r.shard||u.length===0||l(r))return[];const $=r.cases.some(({mode:D})=>D==="live");return!$&&u.every(({mode:D,simulation_asked:j})=>D==="transcript"||j)?[]:[{rule:"\
untested",message:$?"every case that has a server was skipped. Give one of them what it needs":"no case has a server. Give them one, or ask for simulation with `server: simulated`"}]}function i(r,u){return u.
filter($=>$.run_id!==r.run_id&&s($,r))}function s(r,u){return r.suite_name===u.suite_name&&r.fixtures===u.fixtures&&r.partial===u.partial}const e=(r,u)=>r.reduce(($,E)=>$+E[u],0),o=(r,u)=>((0,m.sc)(r)??
1)<u;function n(r,u){const{failed:$,total_cases:E,shard:D,cases:j,probes:b}=r;if(j.length===0&&(b?.tools||b?.unavailable?.fails))return[];if(b?.reached&&j.every(({status:R})=>R==="skip"))return[];if(E===
0&&!D)return[{rule:"no_run",message:`no case was judged: ${j.length>0?"all were skipped or are known failures":b?.unavailable?.reason??"there is none"}`}];if(!o(r,u))return[];const L=`pass rate ${(0,P.
KN)((0,m.sc)(r)??0)}, needs ${(0,P.KN)(u)}`;return[{rule:"pass_rate",message:`${$} of ${(0,P.U9)(E,"case")} failed (${L})`}]}function a(r,u,$){return{rule:"lookback",message:`the pass rate over the la\
st ${u} runs is ${(0,P.KN)((0,m.sc)(r)??0)}, needs ${(0,P.KN)($)}`}}function t(r){return r?.state==="unreadable"?[{rule:"baseline",message:`the baseline could not be read: ${r.cause}`}]:[]}function c({
servers:r}){const[u,...$]=r.filter(({error:D})=>D!==void 0);return u?[{rule:"server",message:`${`${u.name??`the ${u.id}`}${$.length>0?` and ${(0,P.U9)($.length,"other server")}`:""}`} could not be tes\
ted: ${u.error}`}]:[]}})};
