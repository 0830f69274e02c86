"use strict";exports.id=6937,exports.ids=[6937],exports.modules={83781:((R,O,e)=>{e.d(O,{Nz:()=>g,YR:()=>l,cj:()=>_});var i=e(41792),f=e(13856);const g=new Set(["additionalItems","additionalProperties","allOf","an\
yOf","contains","else","if","items","not","oneOf","prefixItems","propertyNames","then","unevaluatedItems","unevaluatedProperties"]),l=new Set(["dependencies","dependentSchemas","patternProperties","pr\
operties"]);function _(a,h){if(typeof h!="string"||!/^#(\/|$)/.test(h))return;let d=a;for(const n of h.split("/").slice(1)){const E=(0,i.unescape)(n).replaceAll("~1","/").replaceAll("~0","~");Array.isArray(
d)?d=d[Number(E)]:d=(0,f.OW)(d)&&Object.hasOwn(d,E)?d[E]:void 0}return d}}),73558:((R,O,e)=>{e.d(O,{c:()=>g});var i=e(2837);const f=200;function g(l,_){return(0,i.$Q)(l===""?_.replace(/^\./,""):l+_,f)}}),
76653:((R,O,e)=>{e.d(O,{E5:()=>g,aY:()=>f,pw:()=>l});var i=e(2837);function f(_,a=120){return`\`${(0,i.$Q)(_,a).replace(/[\p{Cc}\u2028\u2029]+/gu," ").replaceAll("`","'")||'""'}\``}function g(_){return(0,i.
XT)(_.map(a=>f(a)))}function l(_,a){return _===""?"added":a===""?"dropped":"changed"}}),58587:((R,O,e)=>{e.d(O,{HU:()=>d,P$:()=>a,ZY:()=>h,oA:()=>n,uK:()=>o});var i=e(62791),f=e(59329),g=e(74942);const l=2**
31-2,_={fixtures:String,history_dir:String,db:String,setup:String,timeout:t=>n(t,l,"a whole number of milliseconds"),concurrency:t=>t==="auto"?t:n(t,1e3,'"auto" or a whole number'),isolation:t=>d(t,f.
Ce),model_calls:t=>d(t,f.o9),min_pass_rate:E,lookback_runs:t=>n(t,1e6),fail_on:t=>t==="none"?[]:(t.match(/[^\s,]+/g)??[t]).map(r=>d(r,f.Rp))};function a(t){const r=Object.entries(_).flatMap(([u,p])=>{
const D=t[u]?.trim();return D?[[u,h(u.replaceAll("_","-"),D,p)]]:[]});return Object.fromEntries(r)}function h(t,r,u){try{return u(r)}catch(p){throw p instanceof i.eb?new i.eb(`${t} ${p.message}`):p}}function d(t,r){
const u=r.find(p=>p===t);if(u)return u;throw new i.eb(`must be one of ${r.join(", ")}, not "${t}".${(0,g.a)(t,r)}`)}function n(t,r,u="a whole number",p=1){if(/^\d+$/.test(t)&&Number(t)>=p&&Number(t)<=
r)return Number(t);throw new i.eb(`must be ${u} from ${p} to ${r}, not "${t}".`)}function E(t){const[,r,u]=/^(\d*\.?\d+) ?(%?)$/.exec(t)??[],p=Number(u?`${r}e-2`:r);if(p<=1)return p;throw new i.eb(`mu\
st be from 0 to 1, such as 0.95, or a percentage, such as 95%, not "${t}".`)}function o(t){const[r=0,u=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(t.trim())?.slice(1).map(Number)??[];if(r>=1&&r<=u)return{index:r,total:u};
throw new i.eb(`shard must be i/n with i from 1 to n, such as 2/4, not "${t}".`)}}),95721:((R,O,e)=>{e.d(O,{_:()=>a,s:()=>_});var i=e(57988),f=e(33551),g=e(15871),l=e(68765);function _({variables:d,config:n,
settings:E},o=[]){const t=[n,...o],r=[...new Set(t.flatMap(({servers:s})=>s))].flatMap(s=>[...(0,l.s)(s,d).secrets,...(0,l.s)(s,{}).secrets]),u=h(t).flatMap(({api_key:s="",base_url:M=""})=>[d,{}].flatMap(
S=>(0,g.o0)({api_key:(0,i.wy)(s,S).text,base_url:(0,i.wy)(M,S).text}))),p=(0,g._Z)(E.setup??"").filter(s=>!s.startsWith("$")),D=s=>/\$\{[^}]*\}/.test(s);return(0,f.l)(d,[...new Set([...r,...u,...p])].
filter(s=>!D(s)))}function a({env:d,config:n},E){const o=new Set(h([n,...E]).flatMap(({api_key:t=""})=>Object.keys((0,i.wy)(t,d).passed)));return Object.fromEntries(Object.entries(d).filter(([t])=>!o.
has(t)))}function h(d){return[...new Set(d.flatMap(({model:n,judge_model:E})=>[n,E]))].filter(n=>typeof n=="object")}}),36714:((R,O,e)=>{e.d(O,{e:()=>g,n:()=>f});var i=e(95721);function f(l,_){const{options:a,
settings:h}=l,{history_dir:d,db:n,setup:E,...o}=a.overrides??{},t=_.state==="found"?_.record:void 0,r=t?.commit&&!t.dirty?{base:t.commit.slice(0,12),setup:a.overrides?.setup}:{baseline:t?.run_id},u={config:a.
config,...o,...r},p=Object.entries(u).flatMap(([D,s])=>{const M=D==="fixtures"?h.fixtures:String(s)||"none";return s===void 0?[]:[`--${D.replaceAll("_","-")}`,g(M)]});return(0,i.s)(l).text(["mcp-eval \
run",...p].join(" "))}function g(l){return/^[\w./:=,@+-]+$/.test(l)?l:`'${l.replaceAll("'",String.raw`'\''`)}'`}}),33551:((R,O,e)=>{e.d(O,{l:()=>h});var i=e(13856),f=e(82719),g=e(15871);const l="***",
_=/(:\/\/[^\s/:@"]{0,256}:)[^\s/@"]{1,256}@/g,a=16;function h(o,t=[]){const u=[...new Set([...(0,g.o0)(o),...t].flatMap(d))].filter(Boolean).sort((s,M)=>M.length-s.length),p=u.length>0&&new RegExp(u.map(
f.$).join("|"),"g"),D=s=>(p?s.replace(p,l):s).replace(_,`$1${l}@`);return{text:D,value:s=>(0,i.to)(s,D)}}function d(o){const t=o.trim(),r=n(t),u=r.replace(/[\u0080-\uffff]/g,s=>`\\u${s.charCodeAt(0).toString(
16).padStart(4,"0")}`),p=new URLSearchParams([["",t]]).toString().slice(1),D=[...t.split(/\r?\n/).map(s=>s.trim()),...E(t)];return[t,r,u,n(r),p,encodeURIComponent(Buffer.from(t).toString()),Buffer.from(
t).toString("base64"),...D.filter(s=>s.length>=a)]}const n=o=>JSON.stringify(o).slice(1,-1);function E(o){return[0,1,2].map(t=>{const r=Buffer.from(o).subarray(t);return r.subarray(0,r.length-r.length%
3).toString("base64")})}}),15871:((R,O,e)=>{e.d(O,{T_:()=>t,_Z:()=>S,c_:()=>r,o0:()=>o});var i=e(73024),f=e(76760),g=e(13856);const l=6,_=16,a=/(?:token|secrets?|password|passwd|passphrase|apikey|credentials?|authorization|cookie|_(?:keys?|pass|pwd|auth|pat|jwt|dsn|sig|signature|webhook))(?=_)/,
h=/_(?:file|path|dir|sock|mode|type|method|name|user|username|enabled|limit|ttl)_$/,d=/^_(?:pwd|input_key|git_config_key_\d+)_$/,n=/(?<!webhook|secret)_(?:url|uri|host|endpoint|domain)_$/;function E(c){
const m=`_${c.replace(/([a-z])([A-Z])/g,"$1_$2").replace(/\W/g,"_")}_`.toLowerCase();return a.test(m)&&![h,d,n].some(P=>P.test(m))}function o(c){return Object.entries(c).flatMap(([m,P=""])=>{const A=E(
m)&&!((0,f.isAbsolute)(P)&&(0,i.existsSync)(P)),$=/^(?:bearer|basic|token) +(\S{8,})$/i.exec(P)?.[1],T=A?[P,...p(P)]:[],w=u(P);return[...T,...$&&(A||/^bearer/i.test(P))?[$]:[],...w,...D(P)].filter(s)})}
function t(c){return c.flatMap((m,P)=>{const[,A="",$=c[P+1]]=/^(-[\w-]+)(?:=(.*))?$/s.exec(m)??[],[,T="",w]=/^([\w-]+)(?:: *|=)(.+)$/s.exec(m)??[],I=$?.startsWith("--")?void 0:$;return o({[A]:I,[T]:w,
argument:m})})}function r(c){return Object.values(c).filter(m=>m!==void 0&&m.length>=_&&!M(m))}function u(c){const m=c.startsWith("{")?(0,g.qF)(c):void 0,P=(0,g.OW)(m)?Object.entries(m).map(([A,$])=>[
A,typeof $=="string"?$:JSON.stringify($)]):Array.from(c.matchAll(/(?:^|;) *([\w ]{1,40})=([^;]+)(?=;)|; *([\w ]{1,40})=([^;]+)$/g),A=>A.slice(1).filter(Boolean));return o(Object.fromEntries(P.map(([A,
$])=>[`field ${A}`,$])))}function p(c){return Array.from(c.matchAll(/^\s*[A-Za-z_]\w*=(.+)$/gm),([,m=""])=>m)}function D(c){if(!c.includes("://")||!URL.canParse(c))return[];const{username:m,password:P,
search:A,searchParams:$}=new URL(c),T=P||(m.length>=_?m:""),w=new URLSearchParams(`=${T.replaceAll("+","%2B")}`).get("")??"",I=Array.from(A.matchAll(/([^?&=]+)=([^&]*)/g),C=>C.slice(1));return[T,w,...[
I,$].flatMap(C=>o(Object.fromEntries(C)))]}function s(c){return c.trim().length>=l&&!/^(?:enabled|disabled|default|required|optional)$/i.test(c)}function M(c){const m=/^\/[^/]+\//.exec(c)?.[0];return/^(?:\.{1,2}|~|[a-z]:)[\\/]|^[\w-]+\/[\w/-]+\.[a-z]{1,6}$/i.
test(c)||(0,i.existsSync)(m??c)}function S(c){return t(c.replace(/["']/g,"").split(/\s+/))}}),24121:((R,O,e)=>{e.d(O,{B:()=>g,E:()=>f});const i={console:async()=>(await Promise.all([e.e(6563),e.e(3605),
e.e(2560)]).then(e.bind(e,82560))).renderConsole,json:async()=>(await e.e(6675).then(e.bind(e,26675))).renderJson,markdown:async()=>(await Promise.all([e.e(6563),e.e(3605),e.e(6613)]).then(e.bind(e,96613))).
renderMarkdown,html:async()=>(await Promise.all([e.e(6563),e.e(3605),e.e(1089)]).then(e.bind(e,51089))).renderHtml,junit:async()=>(await Promise.all([e.e(6563),e.e(3489),e.e(3605),e.e(3377)]).then(e.bind(
e,73377))).renderJunit},f=Object.keys(i);async function g(l,_,a={}){return(await i[l]())(_,a)}}),78953:((R,O,e)=>{e.d(O,{$b:()=>u,XG:()=>o,Yj:()=>p,cE:()=>E,qV:()=>n,wh:()=>t,y9:()=>D});var i=e(57975),
f=e(6774),g=e(61582),l=e(82758);const _={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},a=60,h=10,d=100,n=(s,M)=>M;function E(s){const{FORCE_COLOR:M}=process.env;return M===void 0?s.isTTY===
!0&&s.hasColors():!/^(?:0|false)$/.test(M)}function o(s){return s?(M,S)=>(0,i.styleText)(_[M],S,{validateStream:!1}):n}function t(s,M){return s.map(S=>{const c=(0,f.jQ)((0,g.b6)(S));return typeof S=="\
string"?c:M("name"in S?"strong":"quiet",c)}).join("")}function r(s){return s.map(M=>`  ${M}`)}function u(s,M){const S=s.map(m=>m.map(P=>t(P,n))),c=(S[0]??[]).map((m,P)=>Math.max(...S.map(A=>A[P]?.length??
0)));return S.map((m,P)=>{const A=m.map(($,T)=>$.padEnd(c[T]??0)).join("   ");return P===0?M("quiet",A.trimEnd()):A.trimEnd()})}function p(s,M){switch(s.kind){case"text":return[t(s.text,M)];case"table":
return r(u(s.rows,M));case"code":return(0,l.K)(s,a).map(S=>`${M("quiet","\u2502")} ${S}`);case"diff":return r((0,l.K)(s,a).map(S=>{const c=(0,l.g)(S);return c?M(c,S):S}))}}function D({title:s,tone:M,folded:S,
items:c},m){const P=c.slice(0,S?h:d),A=P.flatMap(($,T)=>{const w=($.details?.()??[]).flatMap(C=>p(C,m)),I=w.length>0&&T<P.length-1?[""]:[];return[...r([t($.title,m),...r(w)]),...I]});return P.length<c.
length&&A.push(m("quiet",`  and ${c.length-P.length} more, which --format html lists`)),[m(M,S?s:m("strong",s)),...A]}}),6774:((R,O,e)=>{e.d(O,{F0:()=>d,Vg:()=>_,jQ:()=>a,pq:()=>h});const i=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
f=String.raw`\p{Default_Ignorable_Code_Point}`,g=new RegExp(String.raw`^([\t\p{Zs}${f}]*:)(?=${f}*:.*:${f}*:)`,"gmu"),l=new RegExp(String.raw`(#${f}*#${f}*(?:vso)?)\[`,"gu");function _(n){return`\\u${n.
charCodeAt(0).toString(16).padStart(4,"0")}`}function a(n){return n.replace(i,E=>E==="\r"?"\\r":_(E))}function h(n){return n.replace(g,"$1\\").replace(l,"$1\\[")}function d(n){return h(a(n.replaceAll(
`\r
`,`
`)))}}),61582:((R,O,e)=>{e.d(O,{Xe:()=>h,b6:()=>_,n8:()=>d,uW:()=>E,wW:()=>n});var i=e(2837);const f=2e3,g=200,l=500;function _(o){return typeof o=="string"?a(o,f):"name"in o?a(o.name,g):a(o.place,l)}
function a(o,t){return(0,i.$Q)(o,t).replace(/\r?\n|\t/g," ")}function h(o){return o.flatMap(t=>typeof t!="string"?[{text:_(t),code:!0}]:_(t).split(/`([^`]+)`/).map((r,u)=>({text:r,code:u%2===1})))}function d(...o){
return{kind:"text",text:o}}function n(o,t){const[r="",...u]=t.trim().split(/\r?\n/),p=u.length>0?[{kind:"code",text:u.join(`
`)}]:[];return[d(...o,r),...p]}function E(o,t,r,u){return{title:(0,i.U9)(o.length,r,u),tone:t,folded:t==="good"||t==="quiet",items:o}}}),82758:((R,O,e)=>{e.d(O,{K:()=>a,g:()=>d});var i=e(2837),f=e(6774);
const g=500;function l(n,E){return n.kind==="diff"?0:n.tail?E:Math.floor(E/2)}function _(n,E){return n.length<=E?n:`\u2026${n.slice(-E).replace(/^[\udc00-\udfff]/,"")}`}function a(n,E){const o=n.text.
replace(/\n$/,"").split(n.kind==="code"?/\r?\n/:`
`),t=o.length-E;t>1&&o.splice(E-l(n,E),t,`\u2026 ${t} lines left out`);const r=n.kind==="diff"?[`@@ -${n.from} +${n.to} @@`]:[],u=n.kind==="code"&&n.tail?_:i.$Q;return[...r,...o.map(p=>(0,f.jQ)(u(p,g)))]}
const h={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function d(n){return h[n.charAt(0)]}}),68765:((R,O,e)=>{e.d(O,{s:()=>g});var i=e(57988),f=e(15871);function g(l,_){const{spec:a,passed:h,unset:d}=(0,i.
i7)(l,_),n=[...(0,f.c_)(h),...[a.env,a.headers,{url:a.url}].flatMap(f.o0),...(0,f.T_)(a.args)],E=a.name?`The server "${a.name}"`:"The server",o=d.map(t=>`${E} needs the environment variable ${t}, whic\
h is not set. Set it, or give a default: \${${t}:-value}`);return{spec:a,secrets:n,problems:o}}})};
