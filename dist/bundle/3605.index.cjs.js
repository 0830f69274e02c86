"use strict";exports.id=3605,exports.ids=[3605],exports.modules={7820:((K,C,r)=>{r.d(C,{a:()=>m,p:()=>v});function v(g){return g.flatMap($=>$.role==="tool"?[$.call]:[])}function m(g){return g.flatMap($=>$.role==="\
assistant"?[$.text]:[])}}),34853:((K,C,r)=>{r.d(C,{x:()=>v});function v(m){return m.reduce((g,{folded:$})=>g+($?.length??1),0)}}),56147:((K,C,r)=>{r.d(C,{DI:()=>m,Hp:()=>v,lj:()=>$,sc:()=>g});const v=1;
function m({status:a}){return a==="fail"||a==="error"}function g({passed:a,total_cases:O}){return O===0?null:a/O}function $(a){const{run_id:O,suite_name:f,fixtures:W,partial:p,commit:h,started_at:s,ended_at:_,
total_cases:c,passed:e,failed:l}=a,n=a.cases.filter(m).map(({case_name:i})=>i);return{run_id:O,suite_name:f,fixtures:W,partial:p,commit:h,started_at:s,ended_at:_,total_cases:c,passed:e,failed:l,failing_cases:n}}}),
56705:((K,C,r)=>{r.d(C,{$:()=>W,P:()=>p});var v=r(2837),m=r(6774);const g=6,$=240;function a({message:h}){const[s=""]=h.trim().split(`
`,1);return(0,v.$Q)(s.trimEnd(),$).replace(/[.:]$/,"")}function O(h){const s=h.slice(0,g).map(a);return h.length>g&&s.push((0,v.U9)(h.length-g,"more reason")),s.join("; ")}function f({passed:h,total_cases:s}){
return s===0?"no case was judged":`${h} of ${(0,v.U9)(s,"case")} passed`}function W({verdict:h,record:s}){const c=s.cases.some(({mode:l,status:n})=>l==="live"&&n!=="skip")?"":`, ${h.passed?"but":"and"}\
 no server was tested`,e=[O(h.reasons)||f(s)];return h.waived?.reasons.length&&e.push(`Waived by ${(0,v.$Q)(h.waived.by,$)}: ${O(h.waived.reasons)}`),{verdict:`MCP evals ${h.passed?"passed":"failed"}${c}`,
why:`${e.join(". ")}.`}}function p(h){const{verdict:s,why:_}=W(h);return(0,m.F0)(`${s}: ${_}`.replace(/\s+/g," "))}}),6774:((K,C,r)=>{r.d(C,{F0:()=>W,Vg:()=>a,jQ:()=>O,pq:()=>f});const v=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
m=String.raw`\p{Default_Ignorable_Code_Point}`,g=new RegExp(String.raw`^([\t\p{Zs}${m}]*:)(?=${m}*:.*:${m}*:)`,"gmu"),$=new RegExp(String.raw`(#${m}*#${m}*(?:vso)?)\[`,"gu");function a(p){return`\\u${p.
charCodeAt(0).toString(16).padStart(4,"0")}`}function O(p){return p.replace(v,h=>h==="\r"?"\\r":a(h))}function f(p){return p.replace(g,"$1\\").replace($,"$1\\[")}function W(p){return f(O(p.replaceAll(
`\r
`,`
`)))}}),35066:((K,C,r)=>{r.d(C,{$m:()=>E,A:()=>i,Er:()=>e,PD:()=>n,fT:()=>W,hj:()=>l,zl:()=>_});var v=r(56147),m=r(2837),g=r(61582),$=r(94849),a=r(73184),O=r(24009),f=r(31568);function W({record:u,comparison:o}){
const S=new Map(o?.cases.map(M=>[M.case_name,M]));return u.cases.map(M=>({result:M,change:S.get(M.case_name)}))}const p=({change:u})=>u?.change==="regression",h=u=>p(u)||(0,v.DI)(u.result);function s({
result:u,change:o},S){const M=o?.detail?[o.detail]:[];o?.change==="new"&&M.push("new"),(o?.base_status==="fail"||o?.base_status==="error")&&M.push("failed on base too");const d=o?.steps.filter(k=>k.change===
"fixed").length;return d&&M.push(`${(0,m.U9)(d,"step")} fixed`),S.has(u.case_name)&&M.push("flips between runs"),M}function _(u,o,S){const{baseline:M,comparison:d}=u,k=new Map(M.state==="found"?M.record.
cases.map(R=>[R.case_name,R]):[]),B=d?.contract.filter(({severity:R})=>R==="routing")??[],H=R=>{const t=k.get(R.change?.renamed_from??R.result.case_name);return t&&p(R)?(0,O.e6)(t,R.result,B):[]},G=R=>({
title:(0,a.t2)(R.result,...s(R,S)),details:()=>[...(0,$.aW)(R.result,R.change),...H(R)],result:R.result}),z=o.filter(p),X=o.filter(R=>(0,v.DI)(R.result)&&!p(R));return[(0,g.uW)(z.map(G),"bad","regress\
ion"),(0,g.uW)(X.map(G),"bad",z.length>0?"other failing case":"failing case")]}function c(u){return(u?.cases??[]).filter(({change:o})=>o==="removed")}function e({comparison:u}){const o=c(u).map(({case_name:S,
detail:M,base_status:d})=>({title:[{name:S},` ${M??"is gone"}`,d?` (on base: ${a.f[d].word})`:""]}));return(0,g.uW)(o,"warn","removed case")}function l(u){const o=u.flatMap(S=>{const{result:M,change:d}=S,
k=new Set(h(S)?M.steps.filter(v.DI).map(({step_id:B})=>B):[]);return(d?.steps??[]).filter(B=>B.change==="changed"&&!k.has(B.step_id)).map(B=>({title:(0,a.Fb)(M.case_name,B.step_id),details:()=>(0,$.X0)(
B),result:M}))});return(0,g.uW)(o,"warn","changed output")}function n({comparison:u}){const o=new Set(c(u).flatMap(d=>d.head_status==="known_failure"?[]:[d.case_name])),M=(u?.edits??[]).filter(({case_name:d})=>d===
void 0||!o.has(d)).sort((d,k)=>Number(k.weakened)-Number(d.weakened)).map(({case_name:d,weakened:k,message:B})=>({title:[...d===void 0?[]:[{name:d},": "],B,k?" (weakened)":""]}));return(0,g.uW)(M,"war\
n","test edit")}function i(u){const o=u.filter(S=>!h(S)).flatMap(({result:S})=>(S.notes??[]).map(M=>({title:[{name:S.case_name},": ",M],result:S})));return(0,g.uW)(o,"warn","note")}function E(u){const o=u.
flatMap(({result:M,change:d})=>(M.metrics??[]).map(k=>({title:[...(0,a.t2)(M),": ",...(0,O.ir)(k,d)],result:M}))),S=u.flatMap(({result:M,change:d})=>(d?.steps??[]).flatMap(({step_id:k,latency:B})=>{if(!B)
return[];const H=` took ${(0,f.p0)(B.head_ms)}, against ${(0,f.p0)(B.base_ms)} on base`;return[{title:[...(0,a.Fb)(M.case_name,k),H],result:M}]}));return[(0,g.uW)(o,"quiet","score"),(0,g.uW)(S,"quiet",
"large latency change")]}}),61582:((K,C,r)=>{r.d(C,{Xe:()=>f,b6:()=>a,n8:()=>W,uW:()=>h,wW:()=>p});var v=r(2837);const m=2e3,g=200,$=500;function a(s){return typeof s=="string"?O(s,m):"name"in s?O(s.name,
g):O(s.place,$)}function O(s,_){return(0,v.$Q)(s,_).replace(/\r?\n|\t/g," ")}function f(s){return s.flatMap(_=>typeof _!="string"?[{text:a(_),code:!0}]:a(_).split(/`([^`]+)`/).map((c,e)=>({text:c,code:e%
2===1})))}function W(...s){return{kind:"text",text:s}}function p(s,_){const[c="",...e]=_.trim().split(/\r?\n/),l=e.length>0?[{kind:"code",text:e.join(`
`)}]:[];return[W(...s,c),...l]}function h(s,_,c,e){return{title:(0,v.U9)(s.length,c,e),tone:_,folded:_==="good"||_==="quiet",items:s}}}),82758:((K,C,r)=>{r.d(C,{K:()=>O,g:()=>W});var v=r(2837),m=r(6774);
const g=500;function $(p,h){return p.kind==="diff"?0:p.tail?h:Math.floor(h/2)}function a(p,h){return p.length<=h?p:`\u2026${p.slice(-h).replace(/^[\udc00-\udfff]/,"")}`}function O(p,h){const s=p.text.
replace(/\n$/,"").split(p.kind==="code"?/\r?\n/:`
`),_=s.length-h;_>1&&s.splice(h-$(p,h),_,`\u2026 ${_} lines left out`);const c=p.kind==="diff"?[`@@ -${p.from} +${p.to} @@`]:[],e=p.kind==="code"&&p.tail?a:v.$Q;return[...c,...s.map(l=>(0,m.jQ)(e(l,g)))]}
const f={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function W(p){return f[p.charAt(0)]}}),94849:((K,C,r)=>{r.d(C,{AX:()=>l,X0:()=>h,aW:()=>e});var v=r(57975),m=r(56147),g=r(11309),$=r(2837),a=r(
61582),O=r(24009);const f=20;function W({file:n},i,E=i.line){return[...n?[{place:E?`${n}:${E}`:n}," "]:[],"step ",{name:i.step_id},": "]}function p({expected:n,received:i},E){const u=n===void 0||i===void 0?
"":(0,g.N)(n,i);return u?[{kind:"diff",from:"expected",to:"received",text:u,extra:E}]:[]}function h({diff:n}){return n?[{kind:"diff",from:"base",to:"head",text:n}]:[]}function s(n,i,E){const u=E?h(E):
[],o=E?.change==="regression"&&u.length>0,S=i.assertions.filter(({passed:d})=>!d),M=i.expect.error?void 0:S.find(({type:d})=>d==="error");return[...i.error?(0,a.wW)(W(n,i),i.error):[],...(M?[M]:S).flatMap(
d=>[...(0,a.wW)(W(n,i,d.line),d.message),...p(d,o)]),...u]}function _({error:n,file:i,steps:E,metrics:u=[]}){return!n||[...E,...u].some(o=>o.error&&n.includes(o.error))?[]:(0,a.wW)(i?[{place:i},": "]:
[],n)}function c({stderr:n="",error:i="",steps:E}){const u=n.trim();return!u||[i,...E.map(o=>o.error)].some(o=>o?.includes(u))?[]:[(0,a.n8)("The server's stderr ends:"),{kind:"code",text:(0,v.stripVTControlCharacters)(
u),tail:!0}]}function e(n,i){const E=new Map(i?.steps.map(d=>[d.step_id,d])),u=d=>E.get(d.step_id)?.change==="regression",o=n.steps.filter(m.DI),S=o.toSorted((d,k)=>Number(u(k))-Number(u(d))).slice(0,
f),M=n.steps.filter(({status:d})=>d==="skip").length;return[..._(n),...S.flatMap(d=>s(n,d,E.get(d.step_id))),...o.length>S.length?[(0,a.n8)(`${(0,$.U9)(o.length-S.length,"more step")} failed.`)]:[],...o.
length>0&&M>0?[(0,a.n8)(`${(0,$.U9)(M,"later step")} did not run.`)]:[],...(n.metrics??[]).filter(({passed:d})=>!d).map(d=>(0,a.n8)(...(0,O.ir)(d,i))),...(n.notes??[]).flatMap(d=>(0,a.wW)(["Note: "],d)),
...c(n)]}function l(n){const i=n.steps.find(m.DI),E=n.metrics?.find(({passed:o})=>!o);return i?.error??i?.assertions.find(({passed:o})=>!o)?.message??n.error??(E?E.error??`${E.name} is under its thres\
hold`:"Failed")}}),64115:((K,C,r)=>{r.d(C,{$_:()=>h,GN:()=>W,RS:()=>f,e8:()=>p});var v=r(56147),m=r(2837),g=r(61582);const $="\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588",a=20;function O({history:s,
record:_}){return s.filter(({partial:c,run_id:e})=>!c&&e!==_.run_id)}function f(s,_){return s.record.partial?[]:[s.record,...O(s)].flatMap(c=>{const e=(0,v.sc)(c);return e===null?[]:[{run:c,rate:e}]}).
slice(0,_).reverse()}function W(s){const _=f(s,a).map(({rate:i})=>i);if(_.length<(s.comparison?3:2))return[];const c=`Pass rate over the last ${_.length} runs: `,[e,l]=[Math.min(..._),Math.max(..._)];
if(e===l)return[[`${c}steady at ${(0,m.KN)(e)}.`]];const n=_.map(i=>$.charAt(Math.floor((i-e)/(l-e)*($.length-1))));return[[c,{place:n.join("")},` (between ${(0,m.KN)(e)} and ${(0,m.KN)(l)}).`]]}function p(s){
const _=new Map,c=O(s).map(({failing_cases:e})=>new Set(e));return c.slice(1).forEach((e,l)=>{const n=c[l]??e;for(const i of new Set([...e,...n]))e.has(i)!==n.has(i)&&_.set(i,(_.get(i)??0)+1)}),new Map(
[..._].filter(([,e])=>e>=2))}function h(s,_){const c=O(s).length,e=s.record.cases.filter(({case_name:l})=>_.has(l)).map(l=>({title:[{name:l.case_name},` changed verdict ${_.get(l.case_name)} times in ${c}\
 earlier runs`],result:l}));return(0,g.uW)(e,"quiet","case that flips","cases that flip")}}),73184:((K,C,r)=>{r.d(C,{Fb:()=>$,PC:()=>m,f:()=>v,t2:()=>g});const v={pass:{word:"passed",mark:"\u2713",tone:"\
good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};
function m({mode:a,reused:O,trials:f}){const W=[];return a==="simulation"&&W.push("simulated"),a==="transcript"&&W.push("recorded transcript"),O&&W.push("reused answers"),f&&f.total>1&&W.push(`${f.passed}\
 of ${f.total} trials passed, ${f.required} required`),W}function g(a,...O){const f=[...O,...m(a)];return[{name:a.case_name},f.length>0?` (${f.join(", ")})`:""]}function $(a,O){return[{name:a}," \u203A ",
{name:O}]}}),24009:((K,C,r)=>{r.d(C,{PP:()=>_,Yg:()=>W,e6:()=>s,ir:()=>f});var v=r(7820),m=r(2837),g=r(61582),$=r(31568);const a=20,O=3;function f(c,e){const l={name:c.name};if(c.score===null)return[l,
` has no score: ${c.error??"the judge gave none"}`];const n=e?.metrics.find(E=>E.name===c.name),i=[c.threshold===null?"no threshold":`threshold ${(0,$.fN)(c.threshold)}`,...n?[`${(0,$.x8)(n.head-n.base,
$.fN)} from ${(0,$.fN)(n.base)} on base`]:[]];return[l,` scored ${(0,$.fN)(c.score)} (${i.join(", ")})`,c.reason?`: ${c.reason}`:""]}function W({failed:c,stubbed:e}){return[e?" (stubbed)":"",c===void 0?
"":" (failed)"]}function p(c){return[{name:`${c.name} ${JSON.stringify(c.arguments)}`},...W(c)]}function h(c,e){const l=Math.max(c.length,e.length,1),n=(u,o)=>{const S=u[o];return S?p(S):[o===0?"no ca\
lls":""]},i=Array.from({length:Math.min(l,a)},(u,o)=>[n(c,o),n(e,o)]),E={kind:"table",rows:[[["Calls on base"],["Calls on head"]],...i]};return l>a?[E,(0,g.n8)(`${(0,m.U9)(l-a,"later call")} left out.`)]:
[E]}function s(c,e,l){if(e.status==="error"||!c.models?.transcript.length||!e.models?.transcript.length)return[];const[n,i]=[(0,v.p)(c.models.transcript),(0,v.p)(e.models.transcript)],E=new Set([...n,
...i].map(({name:o})=>o)),u=l.filter(({server:o})=>e.servers.includes(o)).sort((o,S)=>Number(E.has(S.subject))-Number(E.has(o.subject)));return[...h(n,i),...u.slice(0,O).map(({message:o})=>(0,g.n8)("L\
ikely cause: ",o))]}function _(c){const e=E=>c.reduce((u,{models:o})=>u+(o?.[E]??0),0),[l,n]=[e("live_calls"),e("reused_calls")];if(l+n===0)return[];const i=l>0?` Tokens: ${e("input_tokens")} in, ${e(
"output_tokens")} out.`:"";return[[`Model calls: ${l} live, ${n} reused.${i}`]]}}),31568:((K,C,r)=>{r.d(C,{Ej:()=>g,WR:()=>a,fN:()=>$,p0:()=>m,x8:()=>O});function v(f,W){return Number(f.toFixed(W))}function m(f){
return f<999.5?`${Math.round(f)} ms`:`${v(f/1e3,1)} s`}function g(f){return f<1e3?`${f} B`:`${v(f/1e3,1)} kB`}function $(f){return String(v(f,3))}function a(f){return`${v(f*100,1)} points`}function O(f,W=String){
return f===0?"":`${f>0?"+":"\u2212"}${W(Math.abs(f))}`}}),35286:((K,C,r)=>{r.d(C,{k:()=>R});var v=r(56705),m=r(35066),g=r(64115),$=r(24009),a=r(61582),O=r(73184);const f=[{noun:"fixed case",tone:"good",
has:({change:t})=>t?.change==="fixed"},{noun:"new case",tone:"good",has:({change:t})=>t?.change==="new"},{noun:"renamed case",has:({change:t})=>t?.renamed_from,why:({change:t})=>`was \`${t?.renamed_from}\
\``},{noun:"skipped case",has:({result:t})=>t.status==="skip",why:({result:t})=>t.error},{noun:"known failure",has:({result:t})=>t.status==="known_failure",why:({result:t})=>t.known_failure},{noun:"si\
mulated case",has:({result:t})=>t.mode==="simulation"},{noun:"reused case",has:({result:t})=>t.reused},{noun:"repeated case",has:({result:t})=>(t.trials?.total??1)>1}];function W({not_run:t},P){const w=f.
map(({noun:A,tone:T="quiet",has:D,why:N})=>{const I=P.filter(D).map(x=>{const U=N?.(x);return{title:[...(0,O.t2)(x.result),U?`: ${U}`:""],result:x.result}});return(0,a.uW)(I,T,A)}),b=t.flatMap(({case_name:A,
reason:T})=>T==="draft"?[{title:[{name:A}]}]:[]);return[...w,(0,a.uW)(b,"quiet","draft")]}var p=r(34853),h=r(11309),s=r(2837);const _=12;function c({servers:t},P){return t.some(({id:w})=>w!==P)?[{name:P},
": "]:[]}function e({servers:t}){const P=t.flatMap(({id:w,error:b})=>b===void 0?[]:[{title:[{name:w}],details:()=>(0,a.wW)([],b)}]);return(0,a.uW)(P,"bad","server error")}function l(t=""){return t.replace(
new RegExp("(?<=[.!?]) (?=\\p{Lu})","gu"),`
`)}function n({before:t,after:P}){if(t===P)return[];const w=(0,h.N)(l(t),l(P));return w?[{kind:"diff",from:"base",to:"head",text:w}]:[]}function i({folded:t}){return t?[{kind:"code",text:t.join(`
`),extra:!0}]:[]}function E({record:t,comparison:P}){const w=(b,A)=>{const T=(P?.contract??[]).filter(N=>N.severity===b),D=T.map(N=>({title:[...c(t,N.server),N.message],details:()=>[...n(N),...i(N)]}));
return{...(0,a.uW)(D,A,""),title:(0,s.U9)((0,p.x)(T),`${b} change`)}};return{breaking:w("breaking","bad"),routing:w("routing","warn"),compatible:w("compatible","quiet")}}function u({record:t,comparison:P}){
const w=({server:I,rule:x,subject:U})=>JSON.stringify([I,x,U]),b=P?.new_lint??t.lint,A=new Set(b.map(w)),T=t.lint.filter(I=>!A.has(w(I))),D=(I,x)=>I.filter(U=>U.level===x).map(({server:U,message:F,rule:j})=>({
title:[...c(t,U),F," (",{place:j},")"]})),N=P?"new ":"";return{errors:(0,a.uW)(D(b,"error"),P?"bad":"warn",`${N}lint error`),minor:[(0,a.uW)(D(b,"warning"),"quiet",`${N}lint warning`),(0,a.uW)(D(T,"er\
ror"),"quiet","older lint error"),(0,a.uW)(D(T,"warning"),"quiet","older lint warning")]}}function o(t){const P=t.slice(0,_).flatMap((w,b)=>b===0?[{name:w}]:[", ",{name:w}]);return t.length>_?[...P,` \
and ${t.length-_} more`]:P}function S(t){const P=(t.partial?[]:t.coverage.unused).flatMap(({server:A,tools:T,resources:D,prompts:N})=>Object.entries({tool:T,resource:D,prompt:N}).filter(([,I])=>I.length>
0).map(([I,x])=>({server:A,kind:I,names:x}))),w=P.map(({server:A,kind:T,names:D})=>({title:[...c(t,A),`${(0,s.U9)(D.length,T)} that no live case uses: `,...o(D)]})),b=P.reduce((A,{names:T})=>A+T.length,
0);return{title:(0,s.U9)(b,"coverage gap"),tone:"quiet",folded:!0,items:w}}var M=r(56147),d=r(31568);const k=[{label:"Cases",value:({cases:t})=>t.length,show:String},{label:"Pass rate",value:M.sc,show:s.
KN,unit:d.WR},{label:"Tools covered",value:({coverage:t})=>t.tools>0?t.tools_covered:null,show:(t,{coverage:P})=>`${t} of ${P.tools}`},{label:"Tool-list size",value:({coverage:t})=>t.tools>0?t.tool_list_bytes:
null,show:d.Ej,unit:(t,P)=>`${(0,d.Ej)(t)} (${(0,s.KN)(t/P)})`}];function B({record:t,baseline:P}){const w=P.state==="found"?[P.record,t]:[t],b=k.filter(({value:T})=>w.some(D=>T(D)!==null)).map(({label:T,
value:D,show:N,unit:I})=>{const x=w.map(L=>{const y=D(L);return y===null?"none":N(y,L)});if(w.length===1)return[T,...x];const[U,F]=w.map(D),j=typeof U=="number"&&typeof F=="number"&&!w.some(({partial:L})=>L);
return[T,...x,j?(0,d.x8)(F-U,L=>I?.(L,U)??String(L)):""]});return[w.length===1?["","This run"]:["","Base","Head","Change"],...b].map(T=>T.map(D=>[D]))}function H({cases:t,not_run:P,passed:w,failed:b,started_at:A,
ended_at:T}){const D=j=>t.filter(j).length,N=j=>P.filter(({reason:L})=>L===j).length,I=j=>j.filter(L=>!L.startsWith("0 ")).join(", "),x=I([`${w} passed`,`${b} failed`,(0,s.U9)(D(({status:j})=>j==="kno\
wn_failure"),"known failure"),`${D(({status:j})=>j==="skip")} skipped`]),U=I([`${D(({mode:j})=>j==="simulation")} simulated`,`${D(({mode:j})=>j==="transcript")} from a recorded transcript`,`${D(({reused:j})=>j)}\
 with reused model answers`]),F=I([(0,s.U9)(N("draft"),"draft"),`${N("filter")} filtered out`,`${N("shard")} in other shards`]);return[`${(0,s.U9)(t.length,"case")} in ${(0,d.p0)(T-A)}${x&&`: ${x}`}${U&&
`; ${U}`}.`,F&&` Not run: ${F}.`]}function G({servers:t,cases:P,isolation:w,started_at:b,ended_at:A}){const T=t.filter(({starts:L})=>L>0),D=T.reduce((L,y)=>L+y.starts,0),N=T.reduce((L,y)=>L+y.startup_ms,
0),I=P.filter(({mode:L,status:y})=>L==="live"&&y!=="skip"),x=I.flatMap(({steps:L})=>L).reduce((L,y)=>L+y.duration_ms,0),U=N>x&&N>(A-b)/2,F=D<I.length||(w??"fresh")!=="fresh",j=I.filter(({steps:L})=>L.
every(({kind:y})=>y!=="say")).length>1;return!U||D<=T.length||F||!j?[]:[[`Most of the time went into ${D} server starts (about ${(0,d.p0)(N/D)} each). `,"With `--isolation auto`, cases that only read \
share one server."]]}function z({baseline:t,record:P}){if(t.state==="unreadable")return(0,a.wW)(["The baseline could not be read: "],t.cause);const w=t.state==="found"&&t.record.partial&&!P.partial,b=t.
state==="found"?t.record.servers.filter(({error:A})=>A!==void 0):[];return[...t.note?(0,a.wW)([],t.note):[],...w?[(0,a.n8)("The baseline ran only a part of the suite, so the other cases were not compa\
red.")]:[],...b.map(({id:A})=>(0,a.n8)("On base, ",{name:A}," did not start, so its contract was not compared."))]}function X({baseline:t,record:P},w){const b=w?[" Reproduce with ",{place:w}]:[],{commit:A,
dirty:T,run_id:D=P.comparison?.base_run_id}=t.state==="found"?t.record:{};return D===void 0?["No baseline: this run was judged alone.",...b]:["Compared with ",...A&&!T?["commit ",{place:A.slice(0,7)}]:
["run ",{place:D.slice(0,8)}],".",...b]}function R(t,{reproduce:P}){const{record:w}=t,{verdict:b,why:A}=(0,v.$)(t),T=(0,m.fT)(t),D=(0,g.e8)(t),N=E(t),I=u(t),x=[e(w),...(0,m.zl)(t,T,D),N.breaking,N.routing,
I.errors,(0,m.hj)(T),(0,m.Er)(t),(0,m.PD)(t),(0,m.A)(T),N.compatible,...(0,m.$m)(T),(0,g.$_)(t,D),...W(w,T),...I.minor,S(w)];return{tone:t.verdict.passed?"good":"bad",verdict:b,why:[A],warnings:z(t),table:B(
t),facts:[H(w),...(0,$.PP)(w.cases),...G(w)],trend:(0,g.GN)(t),sections:x.filter(({items:U})=>U.length>0),provenance:X(t,P)}}}),11309:((K,C,r)=>{r.d(C,{N:()=>f});var v=r(76563),m=r(2837);const g=2,$=200,
a=400,O=400;function f(e,l){if(e===l)return"";const{removed:n,added:i}=h(W(e),W(l)),E={context:g,maxEditLength:O},o=(0,v.YB)("","",p(n),p(i),"","",E)?.hunks.flatMap((S,M)=>M===0?S.lines:["@@",...S.lines])??
[..._(n,$/4,"-"),..._(i,$/4,"+")];return _(c(o),$).join(`
`)}const W=e=>e===""?[]:e.split(`
`),p=e=>e.map(l=>`${l}
`).join("");function h(e,l){const n=s(e,l),i=s(e.slice(n).reverse(),l.slice(n).reverse()),E=u=>u.slice(Math.max(0,n-g),u.length-i+g);return{removed:E(e),added:E(l)}}function s(e,l){let n=0;for(;n<e.length&&
e[n]===l[n];)n++;return n}function _(e,l,n=""){const i=e.slice(0,l).map(E=>n+E);return e.length>l?[...i,`@@ ${(0,m.U9)(e.length-l,"more line")} @@`]:i}function c(e){const l=new Map,n=[];return e.forEach(
(i,E)=>{i.startsWith("-")?n.push(E):i.startsWith("+")||(n.length=0);const u=i.startsWith("+")?n.shift():void 0;if(u===void 0)return;const o=s(i.slice(1),e[u]?.slice(1)??"");o<a*.75||l.set(E,o-40).set(
u,o-40)}),e.map((i,E)=>{const u=l.get(E),o=u?`${i[0]}\u2026${i.slice(u).replace(/^[\udc00-\udfff]/,"")}`:i;return(0,m.$Q)(o,a)})}})};
