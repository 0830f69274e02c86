"use strict";exports.id=3605,exports.ids=[3605],exports.modules={7820:((K,C,s)=>{s.d(C,{a:()=>w,p:()=>v});function v(h){return h.flatMap(_=>_.role==="tool"?[_.call]:[])}function w(h){return h.flatMap(_=>_.role==="\
assistant"?[_.text]:[])}}),34853:((K,C,s)=>{s.d(C,{x:()=>v});function v(w){return w.reduce((h,{folded:_})=>h+(_?.length??1),0)}}),56147:((K,C,s)=>{s.d(C,{DI:()=>w,Hp:()=>v,lj:()=>_,sc:()=>h});const v=1;
function w({status:e}){return e==="fail"||e==="error"}function h({passed:e,total_cases:p}){return p===0?null:e/p}function _(e){const{run_id:p,suite_name:f,fixtures:T,partial:E,commit:g,started_at:a,ended_at:m,
total_cases:c,passed:n,failed:d}=e,r=e.cases.filter(w).map(({case_name:i})=>i);return{run_id:p,suite_name:f,fixtures:T,partial:E,commit:g,started_at:a,ended_at:m,total_cases:c,passed:n,failed:d,failing_cases:r}}}),
56705:((K,C,s)=>{s.d(C,{$:()=>T,P:()=>E});var v=s(2837),w=s(6774);const h=6,_=240;function e({message:g}){const[a=""]=g.trim().split(`
`,1);return(0,v.$Q)(a.trimEnd(),_).replace(/[.:]$/,"")}function p(g){const a=g.slice(0,h).map(e);return g.length>h&&a.push((0,v.U9)(g.length-h,"more reason")),a.join("; ")}function f({passed:g,total_cases:a}){
return a===0?"no case was judged":`${g} of ${(0,v.U9)(a,"case")} passed`}function T({verdict:g,record:a}){const c=a.cases.some(({mode:d,status:r})=>d==="live"&&r!=="skip")?"":`, ${g.passed?"but":"and"}\
 no server was tested`,n=[p(g.reasons)||f(a)];return g.waived?.reasons.length&&n.push(`Waived by ${(0,v.$Q)(g.waived.by,_)}: ${p(g.waived.reasons)}`),{verdict:`MCP evals ${g.passed?"passed":"failed"}${c}`,
why:`${n.join(". ")}.`}}function E(g){const{verdict:a,why:m}=T(g);return(0,w.F0)(`${a}: ${m}`.replace(/\s+/g," "))}}),6774:((K,C,s)=>{s.d(C,{F0:()=>T,jQ:()=>p,pq:()=>f});var v=s(13856);const w=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
h=String.raw`\p{Default_Ignorable_Code_Point}`,_=new RegExp(String.raw`^([\t\p{Zs}${h}]*:)(?=${h}*:.*:${h}*:)`,"gmu"),e=new RegExp(String.raw`(#${h}*#${h}*(?:vso)?)\[`,"gu");function p(E){return E.replace(
w,g=>g==="\r"?"\\r":(0,v.Vg)(g))}function f(E){return E.replace(_,"$1\\").replace(e,"$1\\[")}function T(E){return f(p(E.replaceAll(`\r
`,`
`)))}}),35066:((K,C,s)=>{s.d(C,{$m:()=>$,A:()=>i,Er:()=>n,PD:()=>r,fT:()=>T,hj:()=>d,zl:()=>m});var v=s(56147),w=s(2837),h=s(61582),_=s(94849),e=s(73184),p=s(24009),f=s(31568);function T({record:u,comparison:o}){
const W=new Map(o?.cases.map(O=>[O.case_name,O]));return u.cases.map(O=>({result:O,change:W.get(O.case_name)}))}const E=({change:u})=>u?.change==="regression",g=u=>E(u)||(0,v.DI)(u.result);function a({
result:u,change:o},W){const O=o?.detail?[o.detail]:[];o?.change==="new"&&O.push("new"),(o?.base_status==="fail"||o?.base_status==="error")&&O.push("failed on base too");const l=o?.steps.filter(k=>k.change===
"fixed").length;return l&&O.push(`${(0,w.U9)(l,"step")} fixed`),W.has(u.case_name)&&O.push("flips between runs"),O}function m(u,o,W){const{baseline:O,comparison:l}=u,k=new Map(O.state==="found"?O.record.
cases.map(R=>[R.case_name,R]):[]),B=l?.contract.filter(({severity:R})=>R==="routing")??[],H=R=>{const t=k.get(R.change?.renamed_from??R.result.case_name);return t&&E(R)?(0,p.e6)(t,R.result,B):[]},G=R=>({
title:(0,e.t2)(R.result,...a(R,W)),details:()=>[...(0,_.aW)(R.result,R.change),...H(R)],result:R.result}),z=o.filter(E),X=o.filter(R=>(0,v.DI)(R.result)&&!E(R));return[(0,h.uW)(z.map(G),"bad","regress\
ion"),(0,h.uW)(X.map(G),"bad",z.length>0?"other failing case":"failing case")]}function c(u){return(u?.cases??[]).filter(({change:o})=>o==="removed")}function n({comparison:u}){const o=c(u).map(({case_name:W,
detail:O,base_status:l})=>({title:[{name:W},` ${O??"is gone"}`,l?` (on base: ${e.f[l].word})`:""]}));return(0,h.uW)(o,"warn","removed case")}function d(u){const o=u.flatMap(W=>{const{result:O,change:l}=W,
k=new Set(g(W)?O.steps.filter(v.DI).map(({step_id:B})=>B):[]);return(l?.steps??[]).filter(B=>B.change==="changed"&&!k.has(B.step_id)).map(B=>({title:(0,e.Fb)(O.case_name,B.step_id),details:()=>(0,_.X0)(
B),result:O}))});return(0,h.uW)(o,"warn","changed output")}function r({comparison:u}){const o=new Set(c(u).flatMap(l=>l.head_status==="known_failure"?[]:[l.case_name])),O=(u?.edits??[]).filter(({case_name:l})=>l===
void 0||!o.has(l)).sort((l,k)=>Number(k.weakened)-Number(l.weakened)).map(({case_name:l,weakened:k,message:B})=>({title:[...l===void 0?[]:[{name:l},": "],B,k?" (weakened)":""]}));return(0,h.uW)(O,"war\
n","test edit")}function i(u){const o=u.filter(W=>!g(W)).flatMap(({result:W})=>(W.notes??[]).map(O=>({title:[{name:W.case_name},": ",O],result:W})));return(0,h.uW)(o,"warn","note")}function $(u){const o=u.
flatMap(({result:O,change:l})=>(O.metrics??[]).map(k=>({title:[...(0,e.t2)(O),": ",...(0,p.ir)(k,l)],result:O}))),W=u.flatMap(({result:O,change:l})=>(l?.steps??[]).flatMap(({step_id:k,latency:B})=>{if(!B)
return[];const H=` took ${(0,f.p0)(B.head_ms)}, against ${(0,f.p0)(B.base_ms)} on base`;return[{title:[...(0,e.Fb)(O.case_name,k),H],result:O}]}));return[(0,h.uW)(o,"quiet","score"),(0,h.uW)(W,"quiet",
"large latency change")]}}),61582:((K,C,s)=>{s.d(C,{Xe:()=>f,b6:()=>e,n8:()=>T,uW:()=>g,wW:()=>E});var v=s(2837);const w=2e3,h=200,_=500;function e(a){return typeof a=="string"?p(a,w):"name"in a?p(a.name,
h):p(a.place,_)}function p(a,m){return(0,v.$Q)(a,m).replace(/\r?\n|\t/g," ")}function f(a){return a.flatMap(m=>typeof m!="string"?[{text:e(m),code:!0}]:e(m).split(/`([^`]+)`/).map((c,n)=>({text:c,code:n%
2===1})))}function T(...a){return{kind:"text",text:a}}function E(a,m){const[c="",...n]=m.trim().split(/\r?\n/),d=n.length>0?[{kind:"code",text:n.join(`
`)}]:[];return[T(...a,c),...d]}function g(a,m,c,n){return{title:(0,v.U9)(a.length,c,n),tone:m,folded:m==="good"||m==="quiet",items:a}}}),82758:((K,C,s)=>{s.d(C,{K:()=>p,g:()=>T});var v=s(2837),w=s(6774);
const h=500;function _(E,g){return E.kind==="diff"?0:E.tail?g:Math.floor(g/2)}function e(E,g){return E.length<=g?E:`\u2026${E.slice(-g).replace(/^[\udc00-\udfff]/,"")}`}function p(E,g){const a=E.text.
replace(/\n$/,"").split(E.kind==="code"?/\r?\n/:`
`),m=a.length-g;m>1&&a.splice(g-_(E,g),m,`\u2026 ${m} lines left out`);const c=E.kind==="diff"?[`@@ -${E.from} +${E.to} @@`]:[],n=E.kind==="code"&&E.tail?e:v.$Q;return[...c,...a.map(d=>(0,w.jQ)(n(d,h)))]}
const f={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function T(E){return f[E.charAt(0)]}}),94849:((K,C,s)=>{s.d(C,{AX:()=>d,X0:()=>g,aW:()=>n});var v=s(57975),w=s(56147),h=s(11309),_=s(2837),e=s(
61582),p=s(24009);const f=20;function T({file:r},i,$=i.line){return[...r?[{place:$?`${r}:${$}`:r}," "]:[],"step ",{name:i.step_id},": "]}function E({expected:r,received:i},$){const u=r===void 0||i===void 0?
"":(0,h.N)(r,i);return u?[{kind:"diff",from:"expected",to:"received",text:u,extra:$}]:[]}function g({diff:r}){return r?[{kind:"diff",from:"base",to:"head",text:r}]:[]}function a(r,i,$){const u=$?g($):
[],o=$?.change==="regression"&&u.length>0,W=i.assertions.filter(({passed:l})=>!l),O=i.expect.error?void 0:W.find(({type:l})=>l==="error");return[...i.error?(0,e.wW)(T(r,i),i.error):[],...(O?[O]:W).flatMap(
l=>[...(0,e.wW)(T(r,i,l.line),l.message),...E(l,o)]),...u]}function m({error:r,file:i,steps:$,metrics:u=[]}){return!r||[...$,...u].some(o=>o.error&&r.includes(o.error))?[]:(0,e.wW)(i?[{place:i},": "]:
[],r)}function c({stderr:r="",error:i="",steps:$}){const u=r.trim();return!u||[i,...$.map(o=>o.error)].some(o=>o?.includes(u))?[]:[(0,e.n8)("The server's stderr ends:"),{kind:"code",text:(0,v.stripVTControlCharacters)(
u),tail:!0}]}function n(r,i){const $=new Map(i?.steps.map(l=>[l.step_id,l])),u=l=>$.get(l.step_id)?.change==="regression",o=r.steps.filter(w.DI),W=o.toSorted((l,k)=>Number(u(k))-Number(u(l))).slice(0,
f),O=r.steps.filter(({status:l})=>l==="skip").length;return[...m(r),...W.flatMap(l=>a(r,l,$.get(l.step_id))),...o.length>W.length?[(0,e.n8)(`${(0,_.U9)(o.length-W.length,"more step")} failed.`)]:[],...o.
length>0&&O>0?[(0,e.n8)(`${(0,_.U9)(O,"later step")} did not run.`)]:[],...(r.metrics??[]).filter(({passed:l})=>!l).map(l=>(0,e.n8)(...(0,p.ir)(l,i))),...(r.notes??[]).flatMap(l=>(0,e.wW)(["Note: "],l)),
...c(r)]}function d(r){const i=r.steps.find(w.DI),$=r.metrics?.find(({passed:o})=>!o);return i?.error??i?.assertions.find(({passed:o})=>!o)?.message??r.error??($?$.error??`${$.name} is under its thres\
hold`:"Failed")}}),64115:((K,C,s)=>{s.d(C,{$_:()=>g,GN:()=>T,RS:()=>f,e8:()=>E});var v=s(56147),w=s(2837),h=s(61582);const _="\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588",e=20;function p({history:a,
record:m}){return a.filter(({partial:c,run_id:n})=>!c&&n!==m.run_id)}function f(a,m){return a.record.partial?[]:[a.record,...p(a)].flatMap(c=>{const n=(0,v.sc)(c);return n===null?[]:[{run:c,rate:n}]}).
slice(0,m).reverse()}function T(a){const m=f(a,e).map(({rate:i})=>i);if(m.length<(a.comparison?3:2))return[];const c=`Pass rate over the last ${m.length} runs: `,[n,d]=[Math.min(...m),Math.max(...m)];
if(n===d)return[[`${c}steady at ${(0,w.KN)(n)}.`]];const r=m.map(i=>_.charAt(Math.floor((i-n)/(d-n)*(_.length-1))));return[[c,{place:r.join("")},` (between ${(0,w.KN)(n)} and ${(0,w.KN)(d)}).`]]}function E(a){
const m=new Map,c=p(a).map(({failing_cases:n})=>new Set(n));return c.slice(1).forEach((n,d)=>{const r=c[d]??n;for(const i of new Set([...n,...r]))n.has(i)!==r.has(i)&&m.set(i,(m.get(i)??0)+1)}),new Map(
[...m].filter(([,n])=>n>=2))}function g(a,m){const c=p(a).length,n=a.record.cases.filter(({case_name:d})=>m.has(d)).map(d=>({title:[{name:d.case_name},` changed verdict ${m.get(d.case_name)} times in ${c}\
 earlier runs`],result:d}));return(0,h.uW)(n,"quiet","case that flips","cases that flip")}}),73184:((K,C,s)=>{s.d(C,{Fb:()=>_,PC:()=>w,f:()=>v,t2:()=>h});const v={pass:{word:"passed",mark:"\u2713",tone:"\
good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};
function w({mode:e,reused:p,trials:f}){const T=[];return e==="simulation"&&T.push("simulated"),e==="transcript"&&T.push("recorded transcript"),p&&T.push("reused answers"),f&&f.total>1&&T.push(`${f.passed}\
 of ${f.total} trials passed, ${f.required} required`),T}function h(e,...p){const f=[...p,...w(e)];return[{name:e.case_name},f.length>0?` (${f.join(", ")})`:""]}function _(e,p){return[{name:e}," \u203A ",
{name:p}]}}),24009:((K,C,s)=>{s.d(C,{PP:()=>m,Yg:()=>T,e6:()=>a,ir:()=>f});var v=s(7820),w=s(2837),h=s(61582),_=s(31568);const e=20,p=3;function f(c,n){const d={name:c.name};if(c.score===null)return[d,
` has no score: ${c.error??"the judge gave none"}`];const r=n?.metrics.find($=>$.name===c.name),i=[c.threshold===null?"no threshold":`threshold ${(0,_.fN)(c.threshold)}`,...r?[`${(0,_.x8)(r.head-r.base,
_.fN)} from ${(0,_.fN)(r.base)} on base`]:[]];return[d,` scored ${(0,_.fN)(c.score)} (${i.join(", ")})`,c.reason?`: ${c.reason}`:""]}function T({failed:c,stubbed:n}){return[n?" (stubbed)":"",c===void 0?
"":" (failed)"]}function E(c){return[{name:`${c.name} ${JSON.stringify(c.arguments)}`},...T(c)]}function g(c,n){const d=Math.max(c.length,n.length,1),r=(u,o)=>{const W=u[o];return W?E(W):[o===0?"no ca\
lls":""]},i=Array.from({length:Math.min(d,e)},(u,o)=>[r(c,o),r(n,o)]),$={kind:"table",rows:[[["Calls on base"],["Calls on head"]],...i]};return d>e?[$,(0,h.n8)(`${(0,w.U9)(d-e,"later call")} left out.`)]:
[$]}function a(c,n,d){if(n.status==="error"||!c.models?.transcript.length||!n.models?.transcript.length)return[];const[r,i]=[(0,v.p)(c.models.transcript),(0,v.p)(n.models.transcript)],$=new Set([...r,
...i].map(({name:o})=>o)),u=d.filter(({server:o})=>n.servers.includes(o)).sort((o,W)=>Number($.has(W.subject))-Number($.has(o.subject)));return[...g(r,i),...u.slice(0,p).map(({message:o})=>(0,h.n8)("L\
ikely cause: ",o))]}function m(c){const n=$=>c.reduce((u,{models:o})=>u+(o?.[$]??0),0),[d,r]=[n("live_calls"),n("reused_calls")];if(d+r===0)return[];const i=d>0?` Tokens: ${n("input_tokens")} in, ${n(
"output_tokens")} out.`:"";return[[`Model calls: ${d} live, ${r} reused.${i}`]]}}),31568:((K,C,s)=>{s.d(C,{Ej:()=>h,WR:()=>e,fN:()=>_,p0:()=>w,x8:()=>p});function v(f,T){return Number(f.toFixed(T))}function w(f){
return f<999.5?`${Math.round(f)} ms`:`${v(f/1e3,1)} s`}function h(f){return f<1e3?`${f} B`:`${v(f/1e3,1)} kB`}function _(f){return String(v(f,3))}function e(f){return`${v(f*100,1)} points`}function p(f,T=String){
return f===0?"":`${f>0?"+":"\u2212"}${T(Math.abs(f))}`}}),35286:((K,C,s)=>{s.d(C,{k:()=>R});var v=s(56705),w=s(35066),h=s(64115),_=s(24009),e=s(61582),p=s(73184);const f=[{noun:"fixed case",tone:"good",
has:({change:t})=>t?.change==="fixed"},{noun:"new case",tone:"good",has:({change:t})=>t?.change==="new"},{noun:"renamed case",has:({change:t})=>t?.renamed_from,why:({change:t})=>`was \`${t?.renamed_from}\
\``},{noun:"skipped case",has:({result:t})=>t.status==="skip",why:({result:t})=>t.error},{noun:"known failure",has:({result:t})=>t.status==="known_failure",why:({result:t})=>t.known_failure},{noun:"si\
mulated case",has:({result:t})=>t.mode==="simulation"},{noun:"reused case",has:({result:t})=>t.reused},{noun:"repeated case",has:({result:t})=>(t.trials?.total??1)>1}];function T({not_run:t},P){const M=f.
map(({noun:L,tone:S="quiet",has:D,why:N})=>{const I=P.filter(D).map(x=>{const U=N?.(x);return{title:[...(0,p.t2)(x.result),U?`: ${U}`:""],result:x.result}});return(0,e.uW)(I,S,L)}),b=t.flatMap(({case_name:L,
reason:S})=>S==="draft"?[{title:[{name:L}]}]:[]);return[...M,(0,e.uW)(b,"quiet","draft")]}var E=s(34853),g=s(11309),a=s(2837);const m=12;function c({servers:t},P){return t.some(({id:M})=>M!==P)?[{name:P},
": "]:[]}function n({servers:t}){const P=t.flatMap(({id:M,error:b})=>b===void 0?[]:[{title:[{name:M}],details:()=>(0,e.wW)([],b)}]);return(0,e.uW)(P,"bad","server error")}function d(t=""){return t.replace(
new RegExp("(?<=[.!?]) (?=\\p{Lu})","gu"),`
`)}function r({before:t,after:P}){if(t===P)return[];const M=(0,g.N)(d(t),d(P));return M?[{kind:"diff",from:"base",to:"head",text:M}]:[]}function i({folded:t}){return t?[{kind:"code",text:t.join(`
`),extra:!0}]:[]}function $({record:t,comparison:P}){const M=(b,L)=>{const S=(P?.contract??[]).filter(N=>N.severity===b),D=S.map(N=>({title:[...c(t,N.server),N.message],details:()=>[...r(N),...i(N)]}));
return{...(0,e.uW)(D,L,""),title:(0,a.U9)((0,E.x)(S),`${b} change`)}};return{breaking:M("breaking","bad"),routing:M("routing","warn"),compatible:M("compatible","quiet")}}function u({record:t,comparison:P}){
const M=({server:I,rule:x,subject:U})=>JSON.stringify([I,x,U]),b=P?.new_lint??t.lint,L=new Set(b.map(M)),S=t.lint.filter(I=>!L.has(M(I))),D=(I,x)=>I.filter(U=>U.level===x).map(({server:U,message:F,rule:j})=>({
title:[...c(t,U),F," (",{place:j},")"]})),N=P?"new ":"";return{errors:(0,e.uW)(D(b,"error"),P?"bad":"warn",`${N}lint error`),minor:[(0,e.uW)(D(b,"warning"),"quiet",`${N}lint warning`),(0,e.uW)(D(S,"er\
ror"),"quiet","older lint error"),(0,e.uW)(D(S,"warning"),"quiet","older lint warning")]}}function o(t){const P=t.slice(0,m).flatMap((M,b)=>b===0?[{name:M}]:[", ",{name:M}]);return t.length>m?[...P,` \
and ${t.length-m} more`]:P}function W(t){const P=(t.partial?[]:t.coverage.unused).flatMap(({server:L,tools:S,resources:D,prompts:N})=>Object.entries({tool:S,resource:D,prompt:N}).filter(([,I])=>I.length>
0).map(([I,x])=>({server:L,kind:I,names:x}))),M=P.map(({server:L,kind:S,names:D})=>({title:[...c(t,L),`${(0,a.U9)(D.length,S)} that no live case uses: `,...o(D)]})),b=P.reduce((L,{names:S})=>L+S.length,
0);return{title:(0,a.U9)(b,"coverage gap"),tone:"quiet",folded:!0,items:M}}var O=s(56147),l=s(31568);const k=[{label:"Cases",value:({cases:t})=>t.length,show:String},{label:"Pass rate",value:O.sc,show:a.
KN,unit:l.WR},{label:"Tools covered",value:({coverage:t})=>t.tools>0?t.tools_covered:null,show:(t,{coverage:P})=>`${t} of ${P.tools}`},{label:"Tool-list size",value:({coverage:t})=>t.tools>0?t.tool_list_bytes:
null,show:l.Ej,unit:(t,P)=>`${(0,l.Ej)(t)} (${(0,a.KN)(t/P)})`}];function B({record:t,baseline:P}){const M=P.state==="found"?[P.record,t]:[t],b=k.filter(({value:S})=>M.some(D=>S(D)!==null)).map(({label:S,
value:D,show:N,unit:I})=>{const x=M.map(A=>{const y=D(A);return y===null?"none":N(y,A)});if(M.length===1)return[S,...x];const[U,F]=M.map(D),j=typeof U=="number"&&typeof F=="number"&&!M.some(({partial:A})=>A);
return[S,...x,j?(0,l.x8)(F-U,A=>I?.(A,U)??String(A)):""]});return[M.length===1?["","This run"]:["","Base","Head","Change"],...b].map(S=>S.map(D=>[D]))}function H({cases:t,not_run:P,passed:M,failed:b,started_at:L,
ended_at:S}){const D=j=>t.filter(j).length,N=j=>P.filter(({reason:A})=>A===j).length,I=j=>j.filter(A=>!A.startsWith("0 ")).join(", "),x=I([`${M} passed`,`${b} failed`,(0,a.U9)(D(({status:j})=>j==="kno\
wn_failure"),"known failure"),`${D(({status:j})=>j==="skip")} skipped`]),U=I([`${D(({mode:j})=>j==="simulation")} simulated`,`${D(({mode:j})=>j==="transcript")} from a recorded transcript`,`${D(({reused:j})=>j)}\
 with reused model answers`]),F=I([(0,a.U9)(N("draft"),"draft"),`${N("filter")} filtered out`,`${N("shard")} in other shards`]);return[`${(0,a.U9)(t.length,"case")} in ${(0,l.p0)(S-L)}${x&&`: ${x}`}${U&&
`; ${U}`}.`,F&&` Not run: ${F}.`]}function G({servers:t,cases:P,isolation:M,started_at:b,ended_at:L}){const S=t.filter(({starts:A})=>A>0),D=S.reduce((A,y)=>A+y.starts,0),N=S.reduce((A,y)=>A+y.startup_ms,
0),I=P.filter(({mode:A,status:y})=>A==="live"&&y!=="skip"),x=I.flatMap(({steps:A})=>A).reduce((A,y)=>A+y.duration_ms,0),U=N>x&&N>(L-b)/2,F=D<I.length||(M??"fresh")!=="fresh",j=I.filter(({steps:A})=>A.
every(({kind:y})=>y!=="say")).length>1;return!U||D<=S.length||F||!j?[]:[[`Most of the time went into ${D} server starts (about ${(0,l.p0)(N/D)} each). `,"With `--isolation auto`, cases that only read \
share one server."]]}function z({baseline:t,record:P}){if(t.state==="unreadable")return(0,e.wW)(["The baseline could not be read: "],t.cause);const M=t.state==="found"&&t.record.partial&&!P.partial,b=t.
state==="found"?t.record.servers.filter(({error:L})=>L!==void 0):[];return[...t.note?(0,e.wW)([],t.note):[],...M?[(0,e.n8)("The baseline ran only a part of the suite, so the other cases were not compa\
red.")]:[],...b.map(({id:L})=>(0,e.n8)("On base, ",{name:L}," did not start, so its contract was not compared."))]}function X({baseline:t,record:P},M){const b=M?[" Reproduce with ",{place:M}]:[],{commit:L,
dirty:S,run_id:D=P.comparison?.base_run_id}=t.state==="found"?t.record:{};return D===void 0?["No baseline: this run was judged alone.",...b]:["Compared with ",...L&&!S?["commit ",{place:L.slice(0,7)}]:
["run ",{place:D.slice(0,8)}],".",...b]}function R(t,{reproduce:P}){const{record:M}=t,{verdict:b,why:L}=(0,v.$)(t),S=(0,w.fT)(t),D=(0,h.e8)(t),N=$(t),I=u(t),x=[n(M),...(0,w.zl)(t,S,D),N.breaking,N.routing,
I.errors,(0,w.hj)(S),(0,w.Er)(t),(0,w.PD)(t),(0,w.A)(S),N.compatible,...(0,w.$m)(S),(0,h.$_)(t,D),...T(M,S),...I.minor,W(M)];return{tone:t.verdict.passed?"good":"bad",verdict:b,why:[L],warnings:z(t),table:B(
t),facts:[H(M),...(0,_.PP)(M.cases),...G(M)],trend:(0,h.GN)(t),sections:x.filter(({items:U})=>U.length>0),provenance:X(t,P)}}}),85273:((K,C,s)=>{s.d(C,{$z:()=>w,Oy:()=>h,ph:()=>v});function v(_,e,p){return _.
has(e)||_.set(e,p()),_.get(e)}function w(_,e){const p=new Map;for(const f of _)v(p,e(f),()=>[]).push(f);return p}function h(_,e){let p=0;for(;p<_.length&&_[p]===e[p];)p++;return p}}),11309:((K,C,s)=>{
s.d(C,{N:()=>T});var v=s(76563),w=s(85273),h=s(2837);const _=2,e=200,p=400,f=400;function T(n,d){if(n===d)return"";const{removed:r,added:i}=a(E(n),E(d)),$={context:_,maxEditLength:f},o=(0,v.YB)("","",
g(r),g(i),"","",$)?.hunks.flatMap((W,O)=>O===0?W.lines:["@@",...W.lines])??[...m(r,e/4,"-"),...m(i,e/4,"+")];return m(c(o),e).join(`
`)}const E=n=>n===""?[]:n.split(`
`),g=n=>n.map(d=>`${d}
`).join("");function a(n,d){const r=(0,w.Oy)(n,d),i=(0,w.Oy)(n.slice(r).reverse(),d.slice(r).reverse()),$=u=>u.slice(Math.max(0,r-_),u.length-i+_);return{removed:$(n),added:$(d)}}function m(n,d,r=""){
const i=n.slice(0,d).map($=>r+$);return n.length>d?[...i,`@@ ${(0,h.U9)(n.length-d,"more line")} @@`]:i}function c(n){const d=new Map,r=[];return n.forEach((i,$)=>{i.startsWith("-")?r.push($):i.startsWith(
"+")||(r.length=0);const u=i.startsWith("+")?r.shift():void 0;if(u===void 0)return;const o=(0,w.Oy)(i.slice(1),n[u]?.slice(1)??"");o<p*.75||d.set($,o-40).set(u,o-40)}),n.map((i,$)=>{const u=d.get($),o=u?
`${i[0]}\u2026${i.slice(u).replace(/^[\udc00-\udfff]/,"")}`:i;return(0,h.$Q)(o,p)})}})};
