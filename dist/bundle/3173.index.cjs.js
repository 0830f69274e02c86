"use strict";exports.id=3173,exports.ids=[3173],exports.modules={64312:((H,k,l)=>{l.d(k,{$5:()=>E,Pl:()=>d,zo:()=>r});var b=l(50110),O=l(70475),S=l(53698),C=l(6667);const P=6,p=300;function R({message:a}){const[i=""]=a.
trim().split(`
`,1);return(0,b.$Q)(i.trimEnd(),p).replace(/[.:]$/,"")}function U(a){const i=a.slice(0,P).map(R);return a.length>P&&i.push((0,b.U9)(a.length-P,"more reason")),i.join("; ")}function W({passed:a,total_cases:i,
probes:n}){return[i>0&&`${a} of ${(0,b.U9)(i,"case")} passed`,n?.tools&&`probes reached ${n.reached} of ${(0,b.U9)(n.tools,"tool")}`].filter(Boolean).join("; ")||"no case was judged"}function A({record:a,
comparison:i,verdict:n}){const c=[...n.reasons,...n.waived?.reasons??[]].map(({rule:o})=>o),s=Object.entries(O.W5).flatMap(([o,g])=>{const m=i?.behaviour?.filter(u=>u.severity===o).length;return m&&!c.
includes(o)?[(0,b.U9)(m,g)]:[]}),t=a.cases.filter(({status:o})=>o==="skip").length;return[...s,...t>0?[`${t} skipped`]:[]]}function _(a){const{tools:i,tools_covered:n}=a.coverage;return(0,S.A6)(a)?i>0&&
n===0&&!a.shard&&!a.probes?.tools?`it called 0 of ${(0,b.U9)(i,"tool")}`:void 0:"no server was tested"}function E(a){const{verdict:i,record:n}=a,c=_(n),s=c?`, ${i.passed?"but":"and"} ${c}`:"",t=[[U(i.
reasons)||W(n),...A(a)].join("; ")];return i.waived?.reasons.length&&t.push(`Waived by ${(0,b.$Q)(i.waived.by,p)}: ${U(i.waived.reasons)}`),{verdict:`MCP evals ${i.passed?"passed":"failed"}${s}`,why:`${t.
join(". ")}.`}}function d(a){const{verdict:i,why:n}=E(a);return(0,C.F0)(`${i}: ${n}`.replace(/\s+/g," "))}function r({passed:a,reasons:i,pass_rate:n,min_pass_rate:c,runs:s}){const t=a?"The gate passed\
.":`The gate failed: ${i.map(({message:o})=>o).join("; ")}.`;return n===null?t:`${t} The pass rate over ${(0,b.U9)(s,"run")} is ${(0,b.KN)(n)}; the minimum is ${(0,b.KN)(c)}.`}}),6667:((H,k,l)=>{l.d(k,
{F0:()=>U,jQ:()=>p,pq:()=>R});var b=l(59553);const O=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,S=String.raw`\p{Default_Ignorable_Code_Point}`,C=new RegExp(String.raw`^([\t\p{Zs}${S}]*:)(?=${S}*:.*:${S}*:)`,
"gmu"),P=new RegExp(String.raw`(#${S}*#${S}*(?:vso)?)\[`,"gu");function p(W){return W.replace(O,A=>A==="\r"?"\\r":(0,b.Vg)(A))}function R(W){return W.replace(C,"$1\\").replace(P,"$1\\[")}function U(W){
return R(p(W.replaceAll(`\r
`,`
`)))}}),38003:((H,k,l)=>{l.d(k,{$m:()=>n,A:()=>i,Er:()=>d,PD:()=>a,eV:()=>s,hj:()=>r,nO:()=>R,zl:()=>_});var b=l(15382),O=l(50110),S=l(84097),C=l(66936),P=l(88519),p=l(58514);function R({record:t,comparison:o}){
const g=new Map(o?.cases.map(m=>[m.case_name,m]));return t.cases.map(m=>({result:m,change:g.get(m.case_name)}))}const U=({change:t})=>t?.change==="regression",W=t=>U(t)||(0,b.DI)(t.result);function A({
result:t,change:o},g){const m=o?.detail?[o.detail]:[];o?.change==="new"&&m.push("new"),(o?.base_status==="fail"||o?.base_status==="error")&&m.push("failed on base too");const u=o?.steps.filter(M=>M.change===
"fixed").length;return u&&m.push(`${(0,O.U9)(u,"step")} fixed`),g.has(t.case_name)&&m.push("flips between runs"),m}function _(t,o,g){const{baseline:m,comparison:u}=t,M=new Map(m.state==="found"?m.record.
cases.map(B=>[B.case_name,B]):[]),I=u?.contract.filter(({severity:B})=>B==="routing")??[],z=B=>{const V=M.get(B.change?.renamed_from??B.result.case_name);return V&&U(B)?(0,p.e6)(V,B.result,I):[]},Q=B=>({
title:(0,P.t2)(B.result,...A(B,g)),details:()=>[...(0,C.aW)(B.result,B.change),...z(B)],result:B.result}),G=o.filter(U),X=o.filter(B=>(0,b.DI)(B.result)&&!U(B));return[(0,S.m8)(G.map(Q),"bad","regress\
ion"),(0,S.m8)(X.map(Q),"bad",G.length>0?"other failing case":"failing case")]}function E(t){return(t?.cases??[]).filter(({change:o})=>o==="removed")}function d({comparison:t}){const o=E(t).map(({case_name:g,
detail:m,base_status:u})=>({title:[{name:g},` ${m??"is gone"}`,u?` (on base: ${P.f[u].word})`:""]}));return(0,S.m8)(o,"warn","removed case")}function r(t){const o=t.flatMap(g=>{const{result:m,change:u}=g,
M=new Set(W(g)?m.steps.filter(b.DI).map(({step_id:I})=>I):[]);return(u?.steps??[]).filter(I=>I.change==="changed"&&!M.has(I.step_id)).map(I=>({title:(0,P.Fb)(m.case_name,I.step_id),details:()=>(0,C.X0)(
I),result:m}))});return(0,S.m8)(o,"warn","changed output")}function a({comparison:t}){const o=new Set(E(t).flatMap(u=>u.head_status==="known_failure"?[]:[u.case_name])),m=(t?.edits??[]).filter(({case_name:u})=>u===
void 0||!o.has(u)).sort((u,M)=>Number(M.weakened)-Number(u.weakened)).map(({case_name:u,weakened:M,message:I})=>({title:[...u===void 0?[]:[{name:u},": "],I,M?" (weakened)":""]}));return(0,S.m8)(m,"war\
n","test edit")}function i(t){const o=t.filter(g=>!W(g)).flatMap(({result:g})=>(g.notes??[]).map(m=>({title:[{name:g.case_name},": ",m],result:g})));return(0,S.m8)(o,"warn","note")}function n(t){const o=t.
flatMap(({result:m,change:u})=>(m.metrics??[]).map(M=>({title:[...(0,P.t2)(m),": ",...(0,p.ir)(M,u)],result:m}))),g=t.flatMap(({result:m,change:u})=>(u?.steps??[]).flatMap(({step_id:M,latency:I})=>{if(!I)
return[];const z=` took ${(0,P.p0)(I.head_ms)}, against ${(0,P.p0)(I.base_ms)} on base`;return[{title:[...(0,P.Fb)(m.case_name,M),z],result:m}]}));return[(0,S.m8)(o,"quiet","score"),(0,S.m8)(g,"quiet",
"large latency change")]}const c=[{noun:"fixed case",tone:"good",has:({change:t})=>t?.change==="fixed"},{noun:"new case",tone:"good",has:({change:t})=>t?.change==="new"},{noun:"renamed case",has:({change:t})=>t?.
renamed_from,why:({change:t})=>`was \`${t?.renamed_from}\``},{noun:"skipped case",has:({result:t})=>t.status==="skip",why:({result:t})=>t.error},{noun:"known failure",has:({result:t})=>t.status==="kno\
wn_failure",why:({result:t})=>t.known_failure},{noun:"simulated case",has:({result:t})=>t.mode==="simulation"},{noun:"reused case",has:({result:t})=>t.reused},{noun:"repeated case",has:({result:t})=>(t.
trials?.total??1)>1}];function s({not_run:t},o){const g=c.map(({noun:u,tone:M="quiet",has:I,why:z})=>{const Q=o.filter(I).map(G=>{const X=z?.(G);return{title:[...(0,P.t2)(G.result),X?`: ${X}`:""],result:G.
result}});return(0,S.m8)(Q,M,u)}),m=t.flatMap(({case_name:u,reason:M})=>M==="draft"?[{title:[{name:u}]}]:[]);return[...g,(0,S.m8)(m,"quiet","draft")]}}),84097:((H,k,l)=>{l.d(k,{Cp:()=>p,TV:()=>a,Xe:()=>U,
c0:()=>i,gG:()=>c,m8:()=>_,n8:()=>W,wW:()=>A});var b=l(50110),O=l(6667);const S=2e3,C=200,P=500;function p(s){return typeof s=="string"?R(s,S):"name"in s?R(s.name,C):R(s.place,P)}function R(s,t){return(0,b.
$Q)(s,t).replace(/\r?\n|\t/g," ")}function U(s){return s.flatMap(t=>typeof t!="string"?[{text:p(t),code:!0}]:p(t).split(/`([^`]+)`/).map((o,g)=>({text:o,code:g%2===1})))}function W(...s){return{kind:"\
text",text:s}}function A(s,t){const[o="",...g]=t.trim().split(/\r?\n/),m=g.length>0?[{kind:"code",text:g.join(`
`)}]:[];return[W(...s,o),...m]}function _(s,t,o,g){return{title:(0,b.U9)(s.length,o,g),tone:t,folded:t==="good"||t==="quiet",items:s}}const E=500;function d(s,t){return s.kind==="diff"?0:s.tail?t:Math.
floor(t/2)}function r(s,t){return s.length<=t?s:`\u2026${s.slice(-t).replace(/^[\udc00-\udfff]/,"")}`}function a(s,t){const o=s.text.replace(/\n$/,"").split(s.kind==="code"?/\r?\n/:`
`),g=o.length-t;g>1&&o.splice(t-d(s,t),g,`\u2026 ${g} lines left out`);const m=s.kind==="diff"?[`@@ -${s.from} +${s.to} @@`]:[],u=s.kind==="code"&&s.tail?r:b.$Q;return[...m,...o.map(M=>(0,O.jQ)(u(M,E)))]}
function i({text:s}){return s.trimEnd().split(`
`).map(O.jQ)}const n={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function c(s){return n[s.charAt(0)]}}),66936:((H,k,l)=>{l.d(k,{AX:()=>i,X0:()=>_,aW:()=>a});var b=l(57975),O=l(15382),S=l(87931),
C=l(40848),P=l(50110),p=l(84097),R=l(58514);const U=20;function W(n,c,s=c.line){const t=c.file??n.file;return[...t?[{place:s?`${t}:${s}`:t}," "]:[],c.phase?`${c.phase} step `:"step ",{name:c.step_id},
": "]}function A({expected:n,received:c},s){const t=n===void 0||c===void 0?"":(0,C.N)(n,c);return t?[{kind:"diff",from:"expected",to:"received",text:t,extra:s}]:[]}function _({diff:n}){return n?[{kind:"\
diff",from:"base",to:"head",text:n}]:[]}function E(n,c,s){const t=s?_(s):[],o=s?.change==="regression"&&t.length>0,g=c.assertions.filter(({passed:M})=>!M),m=(0,S.rf)(c.expect)?[]:g.filter(({type:M})=>M===
"error"),u=[g.filter(({type:M})=>M==="upstream"),m].find(M=>M.length>0);return[...c.error?(0,p.wW)(W(n,c),c.error):[],...(u??g).flatMap(M=>[...(0,p.wW)(W(n,c,M.line),M.message),...A(M,o)]),...t]}function d({
error:n,file:c,steps:s,metrics:t=[]}){return!n||[...s,...t].some(o=>o.error&&n.includes(o.error))?[]:(0,p.wW)(c?[{place:c},": "]:[],n)}function r({stderr:n="",error:c="",steps:s}){const t=n.trim();return!t||
[c,...s.map(o=>o.error)].some(o=>o?.includes(t))?[]:[(0,p.n8)("The server's stderr ends:"),{kind:"code",text:(0,b.stripVTControlCharacters)(t),tail:!0}]}function a(n,c){const s=new Map(c?.steps.map(u=>[
u.step_id,u])),t=u=>s.get(u.step_id)?.change==="regression",o=n.steps.filter(O.DI),g=o.toSorted((u,M)=>Number(t(M))-Number(t(u))).slice(0,U),m=n.steps.filter(({status:u})=>u==="skip").length;return[...d(
n),...g.flatMap(u=>E(n,u,s.get(u.step_id))),...o.length>g.length?[(0,p.n8)(`${(0,P.U9)(o.length-g.length,"more step")} failed.`)]:[],...o.length>0&&m>0?[(0,p.n8)(`${(0,P.U9)(m,"later step")} did not r\
un.`)]:[],...(n.metrics??[]).filter(({passed:u})=>!u).map(u=>(0,p.n8)(...(0,R.ir)(u,c))),...(n.notes??[]).flatMap(u=>(0,p.wW)(["Note: "],u)),...r(n)]}function i(n){const c=n.steps.find(O.DI),s=n.metrics?.
find(({passed:o})=>!o);return c?.error??c?.assertions.find(({passed:o})=>!o)?.message??n.error??(s?s.error??`${s.name} is under its threshold`:"Failed")}}),35182:((H,k,l)=>{l.d(k,{$_:()=>A,GN:()=>U,RS:()=>R,
e8:()=>W});var b=l(15382),O=l(50110),S=l(84097);const C="\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588",P=20;function p({history:_,record:E}){return _.filter(({partial:d,run_id:r})=>!d&&r!==E.run_id)}
function R(_,E){return _.record.partial?[]:[_.record,...p(_)].flatMap(d=>{const r=(0,b.sc)(d);return r===null?[]:[{run:d,rate:r}]}).slice(0,E).reverse()}function U(_){const E=R(_,P).map(({rate:n})=>n);
if(E.length<(_.comparison?3:2))return[];const d=`Pass rate over the last ${E.length} runs: `,[r,a]=[Math.min(...E),Math.max(...E)];if(r===a)return[[`${d}steady at ${(0,O.KN)(r)}.`]];const i=E.map(n=>C.
charAt(Math.floor((n-r)/(a-r)*(C.length-1))));return[[d,{place:i.join("")},` (between ${(0,O.KN)(r)} and ${(0,O.KN)(a)}).`]]}function W(_){const E=new Map,d=p(_).map(({failing_cases:r})=>new Set(r));return d.
slice(1).forEach((r,a)=>{const i=d[a]??r;for(const n of new Set([...r,...i]))r.has(n)!==i.has(n)&&E.set(n,(E.get(n)??0)+1)}),new Map([...E].filter(([,r])=>r>=2))}function A(_,E){const d=p(_).length,r=_.
record.cases.filter(({case_name:a})=>E.has(a)).map(a=>({title:[{name:a.case_name},` changed verdict ${E.get(a.case_name)} times in ${d} earlier runs`],result:a}));return(0,S.m8)(r,"quiet","case that f\
lips","cases that flip")}}),88519:((H,k,l)=>{l.d(k,{Ej:()=>R,Fb:()=>C,PC:()=>O,WR:()=>W,f:()=>b,fN:()=>U,p0:()=>p,t2:()=>S,x8:()=>A});const b={pass:{word:"passed",mark:"\u2713",tone:"good"},fail:{word:"\
failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};function O({mode:_,
reused:E,trials:d}){const r=[];return _==="simulation"&&r.push("simulated"),_==="transcript"&&r.push("recorded transcript"),E&&r.push("reused answers"),d&&d.total>1&&r.push(`${d.passed} of ${d.total} \
trials passed, ${d.required} required`),r}function S(_,...E){const d=[...E,...O(_)];return[{name:_.case_name},d.length>0?` (${d.join(", ")})`:""]}function C(_,E){return[{name:_}," \u203A ",{name:E}]}function P(_,E){
return Number(_.toFixed(E))}function p(_){return _<999.5?`${Math.round(_)} ms`:`${P(_/1e3,1)} s`}function R(_){return _<1e3?`${_} B`:`${P(_/1e3,1)} kB`}function U(_){return String(P(_,3))}function W(_){
return`${P(_*100,1)} points`}function A(_,E=String){return _===0?"":`${_>0?"+":"\u2212"}${E(Math.abs(_))}`}}),58514:((H,k,l)=>{l.d(k,{PP:()=>E,Yg:()=>U,e6:()=>_,ir:()=>R});var b=l(15609),O=l(50110),S=l(
84097),C=l(88519);const P=20,p=3;function R(d,r){const a={name:d.name};if(d.score===null)return[a,` has no score: ${d.error??"the judge gave none"}`];const i=r?.metrics.find(c=>c.name===d.name),n=[d.threshold===
null?"no threshold":`threshold ${(0,C.fN)(d.threshold)}`,...i?[`${(0,C.x8)(i.head-i.base,C.fN)} from ${(0,C.fN)(i.base)} on base`]:[]];return[a,` scored ${(0,C.fN)(d.score)} (${n.join(", ")})`,d.reason?
`: ${d.reason}`:""]}function U({failed:d,stubbed:r}){return[r?" (stubbed)":"",d===void 0?"":" (failed)"]}function W(d){return[{name:`${d.name} ${JSON.stringify(d.arguments)}`},...U(d)]}function A(d,r){
const a=Math.max(d.length,r.length,1),i=(s,t)=>{const o=s[t];return o?W(o):[t===0?"no calls":""]},n=Array.from({length:Math.min(a,P)},(s,t)=>[i(d,t),i(r,t)]),c={kind:"table",rows:[[["Calls on base"],[
"Calls on head"]],...n]};return a>P?[c,(0,S.n8)(`${(0,O.U9)(a-P,"later call")} left out.`)]:[c]}function _(d,r,a){if(r.status==="error"||!d.models?.transcript.length||!r.models?.transcript.length)return[];
const[i,n]=[(0,b.p)(d.models.transcript),(0,b.p)(r.models.transcript)],c=new Set([...i,...n].map(({name:t})=>t)),s=a.filter(({server:t})=>r.servers.includes(t)).sort((t,o)=>Number(c.has(o.subject))-Number(
c.has(t.subject)));return[...A(i,n),...s.slice(0,p).map(({message:t})=>(0,S.n8)("Likely cause: ",t))]}function E(d){const r=c=>d.reduce((s,{models:t})=>s+(t?.[c]??0),0),[a,i]=[r("live_calls"),r("reuse\
d_calls")];if(a+i===0)return[];const n=a>0?` Tokens: ${r("input_tokens")} in, ${r("output_tokens")} out.`:"";return[[`Model calls: ${a} live, ${i} reused.${n}`]]}}),83173:((H,k,l)=>{l.d(k,{k:()=>Q});var b=l(
15382),O=l(50110),S=l(64312),C=l(31746),P=l(54090),p=l(84097),R=l(61565),U=l(40848);const W=12;function A({servers:e},h){return e.some(({id:f})=>f!==h)?[{name:h},": "]:[]}function _({servers:e}){const h=e.
flatMap(({id:f,error:v})=>v===void 0?[]:[{title:[{name:f}],details:()=>(0,p.wW)([],v)}]);return(0,p.m8)(h,"bad","server error")}function E(e=""){return e.replace(new RegExp("(?<=[.!?]) (?=\\p{Lu})","g\
u"),`
`)}function d({before:e,after:h}){if(e===h)return[];const f=(0,U.N)(E(e),E(h));return f?[{kind:"diff",from:"base",to:"head",text:f}]:[]}function r({folded:e}){return e?[{kind:"code",text:e.join(`
`),extra:!0}]:[]}function a({record:e,comparison:h}){const f=(v,j)=>{const w=(h?.contract??[]).filter(D=>D.severity===v),$=w.map(D=>({title:[...A(e,D.server),D.message],details:()=>[...d(D),...r(D)]}));
return{...(0,p.m8)($,j,""),title:(0,O.U9)((0,b.xS)(w),`${v} change`)}};return{breaking:f("breaking","bad"),routing:f("routing","warn"),compatible:f("compatible","quiet")}}function i({record:e,comparison:h}){
const f=({server:x,rule:K,subject:T})=>JSON.stringify([x,K,T]),v=h?.new_lint??e.lint,j=new Set(v.map(f)),w=(h?.behaviour??[]).filter(({severity:x})=>x==="regression"),$=({rule:x,server:K,subject:T})=>(0,R.
j6)(x)&&w.some(N=>N.server===K&&N.subject===T),D=e.lint.filter(x=>!j.has(f(x))&&!$(x)),L=(x,K)=>x.filter(T=>T.level===K).map(({server:T,message:N,rule:F})=>({title:[...A(e,T),N," (",{place:F},")"]})),
y=h?"new ":"";return{errors:(0,p.m8)(L(v,"error"),h?"bad":"warn",`${y}lint error`),minor:[(0,p.m8)(L(v,"warning"),"quiet",`${y}lint warning`),(0,p.m8)(L(D,"error"),"quiet","older lint error"),(0,p.m8)(
L(D,"warning"),"quiet","older lint warning")]}}function n(e){const h=e.slice(0,W).flatMap((f,v)=>v===0?[{name:f}]:[", ",{name:f}]);return e.length>W?[...h,` and ${e.length-W} more`]:h}function c({probes:e,
configured:h},f,v){const j=e?.servers.find($=>$.server===f&&$.left_out===void 0);if(!j)return{toName:v,missed:0};const w=new Set(j.unreached.map(({name:$})=>$));return{toName:v.filter($=>!w.has($)&&h?.
probe_skip.includes($)),missed:v.filter($=>w.has($)).length}}function s(e){const h=(e.partial?[]:e.coverage.unused).flatMap(({server:v,tools:j,resources:w,prompts:$})=>{const{toName:D,missed:L}=c(e,v,
j),y=Object.entries({tool:D,resource:w,prompt:$}).map(([K,T])=>({amount:T.length,text:[`${(0,O.U9)(T.length,K)} that no live case uses: `,...n(T)]}));return[{amount:L,text:[`${(0,O.U9)(L,"tool")} that\
 probes did not reach ${L===1?"has":"have"} no fixture`]},...y].filter(({amount:K})=>K>0).map(({amount:K,text:T})=>({amount:K,title:[...A(e,v),...T]}))}),f=h.reduce((v,{amount:j})=>v+j,0);return{title:(0,O.
U9)(f,"coverage gap"),tone:"quiet",folded:!0,items:h.map(({title:v})=>({title:v}))}}function t({record:e,comparison:h}){const f=$=>(h?.behaviour??[]).filter(D=>D.severity===$).map(D=>({title:[...A(e,D.
server),D.message],details:()=>o(D)})),v=e.probes?.servers??[],j=v.flatMap(({server:$,unreached:D})=>[...(0,P.$z)(D,({name:L,hint:y})=>y.replaceAll(L,"")).values()].map(L=>({title:[...A(e,$),`${(0,C.E5)(
L.map(({name:y})=>y))}: ${L[0]?.hint}`]}))),w=v.reduce(($,{unreached:D})=>$+D.length,0);return{regression:(0,p.m8)(f("regression"),"bad","regression found by probes","regressions found by probes"),changed:(0,p.
m8)(f("changed"),"warn","behaviour change"),unreached:{title:`${w} not reached by probes`,tone:"quiet",folded:!0,items:j}}}function o({call:e,diff:h,fixture:f}){return[(0,p.n8)({place:e}),...h?[{kind:"\
diff",from:"base",to:"head",text:h}]:[],{kind:"file",title:"A fixture for it, to paste into evals/",text:f}]}function g({probes:e}){const h=e?.servers.reduce((f,v)=>f+v.calls,0)??0;return e&&h>0?[[`Pr\
obes made ${(0,O.U9)(h,"call")}, and reached ${e.reached} of ${(0,O.U9)(e.tools,"tool")}.`]]:[]}function m({record:e,baseline:h}){const{probes:f}=e,v=h.state==="found"?h.record:void 0;return f?f.unavailable?
(0,p.wW)(["Probes were left out: "],f.unavailable.reason):f.servers.flatMap(({server:j,left_out:w})=>w?(0,p.wW)([{name:j}," was not probed: "],w):[]):v?.probes?.tools&&!e.partial?[(0,p.n8)("Base was p\
robed, but this run has probes off.")]:[]}var u=l(38003),M=l(35182),I=l(88519),z=l(58514);function Q(e,{reproduce:h}){const{record:f}=e,{verdict:v,why:j}=(0,S.$5)(e),w=(0,u.nO)(e),$=(0,M.e8)(e),D=a(e),
L=i(e),y=t(e),x=[_(f),...(0,u.zl)(e,w,$),y.regression,D.breaking,D.routing,L.errors,(0,u.hj)(w),y.changed,(0,u.Er)(e),(0,u.PD)(e),(0,u.A)(w),D.compatible,...(0,u.$m)(w),(0,M.$_)(e,$),...(0,u.eV)(f,w),
...L.minor,y.unreached,s(f)];return{tone:e.verdict.passed?"good":"bad",verdict:v,why:[j],warnings:[...J(e),...m(e)],table:X(e),facts:[B(f),...g(f),...(0,z.PP)(f.cases),...V(f)],trend:(0,M.GN)(e),sections:x.
filter(({items:K})=>K.length>0),provenance:Y(e,h)}}const G=[{label:"Cases",value:({cases:e})=>e.length,show:String},{label:"Pass rate",value:b.sc,show:O.KN,unit:I.WR},{label:"Tools covered",value:({coverage:e})=>e.
tools>0?e.tools_covered:null,show:(e,{coverage:h})=>`${e} of ${h.tools}`},{label:"Tool-list size",value:({coverage:e})=>e.tools>0?e.tool_list_bytes:null,show:I.Ej,unit:(e,h)=>`${(0,I.Ej)(e)} (${(0,O.KN)(
e/h)})`}];function X({record:e,baseline:h}){const f=h.state==="found"?[h.record,e]:[e],v=G.filter(({value:w})=>f.some($=>w($)!==null)).map(({label:w,value:$,show:D,unit:L})=>{const y=f.map(N=>{const F=$(
N);return F===null?"none":D(F,N)});if(f.length===1)return[w,...y];const[x,K]=f.map($),T=typeof x=="number"&&typeof K=="number"&&!f.some(({partial:N})=>N);return[w,...y,T?(0,I.x8)(K-x,N=>L?.(N,x)??String(
N)):""]});return[f.length===1?["","This run"]:["","Base","Head","Change"],...v].map(w=>w.map($=>[$]))}function B({cases:e,not_run:h,passed:f,failed:v,started_at:j,ended_at:w}){const $=T=>e.filter(T).length,
D=T=>h.filter(({reason:N})=>N===T).length,L=T=>T.filter(N=>!N.startsWith("0 ")).join(", "),y=L([`${f} passed`,`${v} failed`,(0,O.U9)($(({status:T})=>T==="known_failure"),"known failure"),`${$(({status:T})=>T===
"skip")} skipped`]),x=L([`${$(({mode:T})=>T==="simulation")} simulated`,`${$(({mode:T})=>T==="transcript")} from a recorded transcript`,`${$(({reused:T})=>T)} with reused model answers`]),K=L([(0,O.U9)(
D("draft"),"draft"),`${D("filter")} filtered out`,`${D("shard")} in other shards`]);return[`${(0,O.U9)(e.length,"case")} in ${(0,I.p0)(w-j)}${y&&`: ${y}`}${x&&`; ${x}`}.`,K&&` Not run: ${K}.`]}function V({
servers:e,cases:h,isolation:f,started_at:v,ended_at:j}){const w=e.filter(({starts:N})=>N>0),$=w.reduce((N,F)=>N+F.starts,0),D=w.reduce((N,F)=>N+F.startup_ms,0),L=h.filter(({mode:N,status:F})=>N==="liv\
e"&&F!=="skip"),y=L.flatMap(({steps:N})=>N).reduce((N,F)=>N+F.duration_ms,0),x=D>y&&D>(j-v)/2,K=$<L.length||(f??"fresh")!=="fresh",T=L.filter(({steps:N})=>N.every(({kind:F,requests:Z})=>F!=="say"&&!Z)).
length>1;return!x||$<=w.length||K||!T?[]:[[`Most of the time went into ${$} server starts (about ${(0,I.p0)(D/$)} each). `,"With `--isolation auto`, cases that only read share one server."]]}function J({
baseline:e,record:h}){if(e.state==="unreadable")return(0,p.wW)(["The baseline could not be read: "],e.cause);if(e.state==="missing")return(0,p.wW)(["There is no baseline: "],e.cause);const f=e.state===
"found"&&e.record.partial&&!h.partial,v=e.state==="found"?e.record.servers.filter(({error:j})=>j!==void 0):[];return[...e.note?(0,p.wW)([],e.note):[],...f?[(0,p.n8)("The baseline ran only a part of th\
e suite, so the other cases were not compared.")]:[],...v.flatMap(({id:j,error:w=""})=>(0,p.wW)(["On base, ",{name:j}," did not start, so its contract was not compared. "],w))]}function Y({baseline:e,
record:h},f){const v=f?[" Reproduce with ",{place:f}]:[],{commit:j,dirty:w,run_id:$=h.comparison?.base_run_id}=e.state==="found"?e.record:{};return $===void 0?[e.state==="none"?"No baseline: this run \
was judged alone.":"No baseline.",...v]:["Compared with ",...j&&!w?["commit ",{place:j.slice(0,7)}]:["run ",{place:$.slice(0,8)}],".",...v]}}),40848:((H,k,l)=>{l.d(k,{N:()=>U});var b=l(85725),O=l(54090),
S=l(50110);const C=2,P=200,p=400,R=400;function U(r,a){if(r===a)return"";const{removed:i,added:n}=_(W(r),W(a)),c={context:C,maxEditLength:R},t=(0,b.YB)("","",A(i),A(n),"","",c)?.hunks.flatMap((o,g)=>g===
0?o.lines:["@@",...o.lines])??[...E(i,P/4,"-"),...E(n,P/4,"+")];return E(d(t),P).join(`
`)}const W=r=>r===""?[]:r.split(`
`),A=r=>r.map(a=>`${a}
`).join("");function _(r,a){const i=(0,O.Oy)(r,a),n=(0,O.Oy)(r.slice(i).reverse(),a.slice(i).reverse()),c=s=>s.slice(Math.max(0,i-C),s.length-n+C);return{removed:c(r),added:c(a)}}function E(r,a,i=""){
const n=r.slice(0,a).map(c=>i+c);return r.length>a?[...n,`@@ ${(0,S.U9)(r.length-a,"more line")} @@`]:n}function d(r){const a=new Map,i=[];return r.forEach((n,c)=>{n.startsWith("-")?i.push(c):n.startsWith(
"+")||(i.length=0);const s=n.startsWith("+")?i.shift():void 0;if(s===void 0)return;const t=(0,O.Oy)(n.slice(1),r[s]?.slice(1)??"");t<p*.75||a.set(c,t-40).set(s,t-40)}),r.map((n,c)=>{const s=a.get(c),t=s?
`${n[0]}\u2026${n.slice(s).replace(/^[\udc00-\udfff]/,"")}`:n;return(0,S.$Q)(t,p)})}})};
