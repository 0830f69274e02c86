"use strict";exports.id=6937,exports.ids=[6937],exports.modules={83781:((R,M,e)=>{e.d(M,{Nz:()=>O,YR:()=>u,cj:()=>_});var d=e(41792),p=e(13856);const O=new Set(["additionalItems","additionalProperties","allOf","an\
yOf","contains","else","if","items","not","oneOf","prefixItems","propertyNames","then","unevaluatedItems","unevaluatedProperties"]),u=new Set(["dependencies","dependentSchemas","patternProperties","pr\
operties"]);function _(c,P){if(typeof P!="string"||!/^#(\/|$)/.test(P))return;let l=c;for(const r of P.split("/").slice(1)){const E=(0,d.unescape)(r).replaceAll("~1","/").replaceAll("~0","~");Array.isArray(
l)?l=l[Number(E)]:l=(0,p.OW)(l)&&Object.hasOwn(l,E)?l[E]:void 0}return l}}),73558:((R,M,e)=>{e.d(M,{c:()=>O});var d=e(2837);const p=200;function O(u,_){return(0,d.$Q)(u===""?_.replace(/^\./,""):u+_,p)}}),
76653:((R,M,e)=>{e.d(M,{E5:()=>O,aY:()=>p,pw:()=>u});var d=e(2837);function p(_,c=120){return`\`${(0,d.$Q)(_,c).replace(/[\p{Cc}\u2028\u2029]+/gu," ").replaceAll("`","'")||'""'}\``}function O(_){return(0,d.
XT)(_.map(c=>p(c)))}function u(_,c){return _===""?"added":c===""?"dropped":"changed"}}),58587:((R,M,e)=>{e.d(M,{HU:()=>l,P$:()=>c,ZY:()=>P,oA:()=>r,uK:()=>o});var d=e(62791),p=e(59329),O=e(74942);const u=2**
31-2,_={fixtures:String,history_dir:String,db:String,setup:String,timeout:t=>r(t,u,"a whole number of milliseconds"),concurrency:t=>t==="auto"?t:r(t,1e3,'"auto" or a whole number'),isolation:t=>l(t,p.
Ce),model_calls:t=>l(t,p.o9),min_pass_rate:E,lookback_runs:t=>r(t,1e6),fail_on:t=>t==="none"?[]:(t.match(/[^\s,]+/g)??[t]).map(s=>l(s,p.Rp))};function c(t){const s=Object.entries(_).flatMap(([i,m])=>{
const T=t[i]?.trim();return T?[[i,P(i.replaceAll("_","-"),T,m)]]:[]});return Object.fromEntries(s)}function P(t,s,i){try{return i(s)}catch(m){throw m instanceof d.eb?new d.eb(`${t} ${m.message}`):m}}function l(t,s){
const i=s.find(m=>m===t);if(i)return i;throw new d.eb(`must be one of ${s.join(", ")}, not "${t}".${(0,O.a)(t,s)}`)}function r(t,s,i="a whole number",m=1){if(/^\d+$/.test(t)&&Number(t)>=m&&Number(t)<=
s)return Number(t);throw new d.eb(`must be ${i} from ${m} to ${s}, not "${t}".`)}function E(t){const[,s,i]=/^(\d*\.?\d+) ?(%?)$/.exec(t)??[],m=Number(i?`${s}e-2`:s);if(m<=1)return m;throw new d.eb(`mu\
st be from 0 to 1, such as 0.95, or a percentage, such as 95%, not "${t}".`)}function o(t){const[s=0,i=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(t.trim())?.slice(1).map(Number)??[];if(s>=1&&s<=i)return{index:s,total:i};
throw new d.eb(`shard must be i/n with i from 1 to n, such as 2/4, not "${t}".`)}}),95721:((R,M,e)=>{e.d(M,{_:()=>c,s:()=>_});var d=e(57988),p=e(33551),O=e(15871),u=e(68765);function _({variables:l,config:r,
settings:E},o=[]){const t=[r,...o],s=[...new Set(t.flatMap(({servers:n})=>n))].flatMap(n=>[...(0,u.s)(n,l).secrets,...(0,u.s)(n,{}).secrets]),i=P(t).flatMap(({api_key:n="",base_url:h=""})=>[l,{}].flatMap(
A=>(0,O.o0)({api_key:(0,d.wy)(n,A).text,base_url:(0,d.wy)(h,A).text}))),m=(0,O._Z)(E.setup??"").filter(n=>!n.startsWith("$")),T=n=>/\$\{[^}]*\}/.test(n);return(0,p.l)(l,[...new Set([...s,...i,...m])].
filter(n=>!T(n)))}function c({env:l,config:r},E){const o=new Set(P([r,...E]).flatMap(({api_key:t=""})=>Object.keys((0,d.wy)(t,l).passed)));return Object.fromEntries(Object.entries(l).filter(([t])=>!o.
has(t)))}function P(l){return[...new Set(l.flatMap(({model:r,judge_model:E})=>[r,E]))].filter(r=>typeof r=="object")}}),36714:((R,M,e)=>{e.d(M,{e:()=>O,n:()=>p});var d=e(95721);function p(u,_){const{options:c,
settings:P}=u,{history_dir:l,db:r,setup:E,...o}=c.overrides??{},t=_.state==="found"?_.record:void 0,s=t?.commit&&!t.dirty?{base:t.commit.slice(0,12),setup:c.overrides?.setup}:{baseline:t?.run_id},i={config:c.
config,...o,...s},m=Object.entries(i).flatMap(([T,n])=>{const h=T==="fixtures"?P.fixtures:String(n)||"none";return n===void 0?[]:[`--${T.replaceAll("_","-")}`,O(h)]});return(0,d.s)(u).text(["mcp-eval \
run",...m].join(" "))}function O(u){return/^[\w./:=,@+-]+$/.test(u)?u:`'${u.replaceAll("'",String.raw`'\''`)}'`}}),33551:((R,M,e)=>{e.d(M,{l:()=>P});var d=e(13856),p=e(82719),O=e(15871);const u="***",
_=/(:\/\/[^\s/:@"]{0,256}:)[^\s/@"]{1,256}@/g,c=16;function P(o,t=[]){const i=[...new Set([...(0,O.o0)(o),...t].flatMap(l))].filter(Boolean).sort((n,h)=>h.length-n.length),m=i.length>0&&new RegExp(i.map(
p.$).join("|"),"g"),T=n=>(m?n.replace(m,u):n).replace(_,`$1${u}@`);return{text:T,value:n=>(0,d.to)(n,T)}}function l(o){const t=o.trim(),s=r(t),i=s.replace(/[\u0080-\uffff]/g,n=>`\\u${n.charCodeAt(0).toString(
16).padStart(4,"0")}`),m=new URLSearchParams([["",t]]).toString().slice(1),T=[...t.split(/\r?\n/).map(n=>n.trim()),...E(t)];return[t,s,i,r(s),m,encodeURIComponent(Buffer.from(t).toString()),Buffer.from(
t).toString("base64"),...T.filter(n=>n.length>=c)]}const r=o=>JSON.stringify(o).slice(1,-1);function E(o){return[0,1,2].map(t=>{const s=Buffer.from(o).subarray(t);return s.subarray(0,s.length-s.length%
3).toString("base64")})}}),15871:((R,M,e)=>{e.d(M,{T_:()=>t,_Z:()=>A,c_:()=>s,o0:()=>o});var d=e(73024),p=e(76760),O=e(13856);const u=6,_=16,c=/(?:token|secrets?|password|passwd|passphrase|apikey|credentials?|authorization|cookie|_(?:keys?|pass|pwd|auth|pat|jwt|dsn|sig|signature|webhook))(?=_)/,
P=/_(?:file|path|dir|sock|mode|type|method|name|user|username|enabled|limit|ttl)_$/,l=/^_(?:pwd|input_key|git_config_key_\d+)_$/,r=/(?<!webhook|secret)_(?:url|uri|host|endpoint|domain)_$/;function E(a){
const f=`_${a.replace(/([a-z])([A-Z])/g,"$1_$2").replace(/\W/g,"_")}_`.toLowerCase();return c.test(f)&&![P,l,r].some(g=>g.test(f))}function o(a){return Object.entries(a).flatMap(([f,g=""])=>{const S=E(
f)&&!((0,p.isAbsolute)(g)&&(0,d.existsSync)(g)),D=/^(?:bearer|basic|token) +(\S{8,})$/i.exec(g)?.[1],$=S?[g,...m(g)]:[],j=i(g);return[...$,...D&&(S||/^bearer/i.test(g))?[D]:[],...j,...T(g)].filter(n)})}
function t(a){return a.flatMap((f,g)=>{const[,S="",D=a[g+1]]=/^(-[\w-]+)(?:=(.*))?$/s.exec(f)??[],[,$="",j]=/^([\w-]+)(?:: *|=)(.+)$/s.exec(f)??[],L=D?.startsWith("--")?void 0:D;return o({[S]:L,[$]:j,
argument:f})})}function s(a){return Object.values(a).filter(f=>f!==void 0&&f.length>=_&&!h(f))}function i(a){const f=a.startsWith("{")?(0,O.qF)(a):void 0,g=(0,O.OW)(f)?Object.entries(f).map(([S,D])=>[
S,typeof D=="string"?D:JSON.stringify(D)]):Array.from(a.matchAll(/(?:^|;) *([\w ]{1,40})=([^;]+)(?=;)|; *([\w ]{1,40})=([^;]+)$/g),S=>S.slice(1).filter(Boolean));return o(Object.fromEntries(g.map(([S,
D])=>[`field ${S}`,D])))}function m(a){return Array.from(a.matchAll(/^\s*[A-Za-z_]\w*=(.+)$/gm),([,f=""])=>f)}function T(a){if(!a.includes("://")||!URL.canParse(a))return[];const{username:f,password:g,
search:S,searchParams:D}=new URL(a),$=g||(f.length>=_?f:""),j=new URLSearchParams(`=${$.replaceAll("+","%2B")}`).get("")??"",L=Array.from(S.matchAll(/([^?&=]+)=([^&]*)/g),w=>w.slice(1));return[$,j,...[
L,D].flatMap(w=>o(Object.fromEntries(w)))]}function n(a){return a.trim().length>=u&&!/^(?:enabled|disabled|default|required|optional)$/i.test(a)}function h(a){const f=/^\/[^/]+\//.exec(a)?.[0];return/^(?:\.{1,2}|~|[a-z]:)[\\/]|^[\w-]+\/[\w/-]+\.[a-z]{1,6}$/i.
test(a)||(0,d.existsSync)(f??a)}function A(a){return t(a.replace(/["']/g,"").split(/\s+/))}}),24121:((R,M,e)=>{e.d(M,{B:()=>O,E:()=>p});const d={console:async()=>(await Promise.all([e.e(6563),e.e(3605),
e.e(2560)]).then(e.bind(e,82560))).renderConsole,json:async()=>(await e.e(6675).then(e.bind(e,26675))).renderJson,markdown:async()=>(await Promise.all([e.e(6563),e.e(3605),e.e(6613)]).then(e.bind(e,96613))).
renderMarkdown,html:async()=>(await Promise.all([e.e(6563),e.e(3605),e.e(1089)]).then(e.bind(e,51089))).renderHtml,junit:async()=>(await Promise.all([e.e(6563),e.e(3489),e.e(3605),e.e(3377)]).then(e.bind(
e,73377))).renderJunit},p=Object.keys(d);async function O(u,_,c={}){return(await d[u]())(_,c)}}),78953:((R,M,e)=>{e.d(M,{$b:()=>i,XG:()=>o,Yj:()=>m,cE:()=>E,qV:()=>r,wh:()=>t,y9:()=>T});var d=e(57975),
p=e(6774),O=e(61582),u=e(82758);const _={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},c=60,P=10,l=100,r=(n,h)=>h;function E(n){const{FORCE_COLOR:h}=process.env;return h===void 0?n.isTTY===
!0&&n.hasColors():!/^(?:0|false)$/.test(h)}function o(n){return n?(h,A)=>(0,d.styleText)(_[h],A,{validateStream:!1}):r}function t(n,h){return n.map(A=>{const a=(0,p.jQ)((0,O.b6)(A));return typeof A=="\
string"?a:h("name"in A?"strong":"quiet",a)}).join("")}function s(n){return n.map(h=>`  ${h}`)}function i(n,h){const A=n.map(f=>f.map(g=>t(g,r))),a=(A[0]??[]).map((f,g)=>Math.max(...A.map(S=>S[g]?.length??
0)));return A.map((f,g)=>{const S=f.map((D,$)=>D.padEnd(a[$]??0)).join("   ");return g===0?h("quiet",S.trimEnd()):S.trimEnd()})}function m(n,h){switch(n.kind){case"text":return[t(n.text,h)];case"table":
return s(i(n.rows,h));case"code":return(0,u.K)(n,c).map(A=>`${h("quiet","\u2502")} ${A}`);case"diff":return s((0,u.K)(n,c).map(A=>{const a=(0,u.g)(A);return a?h(a,A):A}))}}function T({title:n,tone:h,folded:A,
items:a},f){const g=a.slice(0,A?P:l),S=g.flatMap((D,$)=>{const j=(D.details?.()??[]).flatMap(w=>m(w,f)),L=j.length>0&&$<g.length-1?[""]:[];return[...s([t(D.title,f),...s(j)]),...L]});return g.length<a.
length&&S.push(f("quiet",`  and ${a.length-g.length} more, which --format html lists`)),[f(h,A?n:f("strong",n)),...S]}}),61582:((R,M,e)=>{e.d(M,{Xe:()=>P,b6:()=>_,n8:()=>l,uW:()=>E,wW:()=>r});var d=e(
2837);const p=2e3,O=200,u=500;function _(o){return typeof o=="string"?c(o,p):"name"in o?c(o.name,O):c(o.place,u)}function c(o,t){return(0,d.$Q)(o,t).replace(/\r?\n|\t/g," ")}function P(o){return o.flatMap(
t=>typeof t!="string"?[{text:_(t),code:!0}]:_(t).split(/`([^`]+)`/).map((s,i)=>({text:s,code:i%2===1})))}function l(...o){return{kind:"text",text:o}}function r(o,t){const[s="",...i]=t.trim().split(/\r?\n/),
m=i.length>0?[{kind:"code",text:i.join(`
`)}]:[];return[l(...o,s),...m]}function E(o,t,s,i){return{title:(0,d.U9)(o.length,s,i),tone:t,folded:t==="good"||t==="quiet",items:o}}}),82758:((R,M,e)=>{e.d(M,{K:()=>c,g:()=>l});var d=e(2837),p=e(6774);
const O=500;function u(r,E){return r.kind==="diff"?0:r.tail?E:Math.floor(E/2)}function _(r,E){return r.length<=E?r:`\u2026${r.slice(-E).replace(/^[\udc00-\udfff]/,"")}`}function c(r,E){const o=r.text.
replace(/\n$/,"").split(r.kind==="code"?/\r?\n/:`
`),t=o.length-E;t>1&&o.splice(E-u(r,E),t,`\u2026 ${t} lines left out`);const s=r.kind==="diff"?[`@@ -${r.from} +${r.to} @@`]:[],i=r.kind==="code"&&r.tail?_:d.$Q;return[...s,...o.map(m=>(0,p.jQ)(i(m,O)))]}
const P={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function l(r){return P[r.charAt(0)]}}),68765:((R,M,e)=>{e.d(M,{s:()=>O});var d=e(57988),p=e(15871);function O(u,_){const{spec:c,passed:P,unset:l}=(0,d.
i7)(u,_),r=[...(0,p.c_)(P),...[c.env,c.headers,{url:c.url}].flatMap(p.o0),...(0,p.T_)(c.args)],E=c.name?`The server "${c.name}"`:"The server",o=l.map(t=>`${E} needs the environment variable ${t}, whic\
h is not set. Set it, or give a default: \${${t}:-value}`);return{spec:c,secrets:r,problems:o}}})};
