"use strict";exports.id=6937,exports.ids=[6937],exports.modules={83781:((R,g,e)=>{e.d(g,{Nz:()=>E,YR:()=>_,cj:()=>f});var o=e(41792),p=e(13856);const E=new Set(["additionalItems","additionalProperties","allOf","an\
yOf","contains","else","if","items","not","oneOf","prefixItems","propertyNames","then","unevaluatedItems","unevaluatedProperties"]),_=new Set(["dependencies","dependentSchemas","patternProperties","pr\
operties"]);function f(a,h){if(typeof h!="string"||!/^#(\/|$)/.test(h))return;let u=a;for(const n of h.split("/").slice(1)){const i=(0,o.unescape)(n).replaceAll("~1","/").replaceAll("~0","~");Array.isArray(
u)?u=u[Number(i)]:u=(0,p.OW)(u)&&Object.hasOwn(u,i)?u[i]:void 0}return u}}),73558:((R,g,e)=>{e.d(g,{c:()=>E});var o=e(2837);const p=200;function E(_,f){return(0,o.$Q)(_===""?f.replace(/^\./,""):_+f,p)}}),
76653:((R,g,e)=>{e.d(g,{E5:()=>E,aY:()=>p,pw:()=>_});var o=e(2837);function p(f,a=120){return`\`${(0,o.$Q)(f,a).replace(/[\p{Cc}\u2028\u2029]+/gu," ").replaceAll("`","'")||'""'}\``}function E(f){return(0,o.
XT)(f.map(a=>p(a)))}function _(f,a){return f===""?"added":a===""?"dropped":"changed"}}),58587:((R,g,e)=>{e.d(g,{HU:()=>u,P$:()=>a,ZY:()=>h,oA:()=>n,uK:()=>s});var o=e(62791),p=e(59329),E=e(74942);const _=2**
31-2,f={fixtures:String,history_dir:String,db:String,setup:String,timeout:t=>n(t,_,"a whole number of milliseconds"),concurrency:t=>t==="auto"?t:n(t,1e3,'"auto" or a whole number'),isolation:t=>u(t,p.
Ce),model_calls:t=>u(t,p.o9),min_pass_rate:i,lookback_runs:t=>n(t,1e6),fail_on:t=>t==="none"?[]:(t.match(/[^\s,]+/g)??[t]).map(r=>u(r,p.Rp))};function a(t){const r=Object.entries(f).flatMap(([l,O])=>{
const D=t[l]?.trim();return D?[[l,h(l.replaceAll("_","-"),D,O)]]:[]});return Object.fromEntries(r)}function h(t,r,l){try{return l(r)}catch(O){throw O instanceof o.eb?new o.eb(`${t} ${O.message}`):O}}function u(t,r){
const l=r.find(O=>O===t);if(l)return l;throw new o.eb(`must be one of ${r.join(", ")}, not "${t}".${(0,E.a)(t,r)}`)}function n(t,r,l="a whole number",O=1){if(/^\d+$/.test(t)&&Number(t)>=O&&Number(t)<=
r)return Number(t);throw new o.eb(`must be ${l} from ${O} to ${r}, not "${t}".`)}function i(t){const[,r,l]=/^(\d*\.?\d+) ?(%?)$/.exec(t)??[],O=Number(l?`${r}e-2`:r);if(O<=1)return O;throw new o.eb(`mu\
st be from 0 to 1, such as 0.95, or a percentage, such as 95%, not "${t}".`)}function s(t){const[r=0,l=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(t.trim())?.slice(1).map(Number)??[];if(r>=1&&r<=l)return{index:r,total:l};
throw new o.eb(`shard must be i/n with i from 1 to n, such as 2/4, not "${t}".`)}}),95721:((R,g,e)=>{e.d(g,{_:()=>a,s:()=>f});var o=e(57988),p=e(33551),E=e(15871),_=e(68765);function f({variables:u,config:n,
settings:i},s=[]){const t=[n,...s],r=[...new Set(t.flatMap(({servers:c})=>c))].flatMap(c=>[...(0,_.s)(c,u).secrets,...(0,_.s)(c,{}).secrets]),l=h(t).flatMap(({api_key:c="",base_url:P=""})=>[u,{}].flatMap(
A=>(0,E.o0)({api_key:(0,o.wy)(c,A).text,base_url:(0,o.wy)(P,A).text}))),O=(0,E._Z)(i.setup??"").filter(c=>!c.startsWith("$")),D=c=>/\$\{[^}]*\}/.test(c);return(0,p.l)(u,[...new Set([...r,...l,...O])].
filter(c=>!D(c)))}function a({env:u,config:n},i){const s=new Set(h([n,...i]).flatMap(({api_key:t=""})=>Object.keys((0,o.wy)(t,u).passed)));return Object.fromEntries(Object.entries(u).filter(([t])=>!s.
has(t)))}function h(u){return[...new Set(u.flatMap(({model:n,judge_model:i})=>[n,i]))].filter(n=>typeof n=="object")}}),36714:((R,g,e)=>{e.d(g,{e:()=>E,n:()=>p});var o=e(95721);function p(_,f){const{options:a,
settings:h}=_,{history_dir:u,db:n,setup:i,...s}=a.overrides??{},t=f.state==="found"?f.record:void 0,r=t?.commit&&!t.dirty?{base:t.commit.slice(0,12),setup:a.overrides?.setup}:{baseline:t?.run_id},l={config:a.
config,...s,...r},O=Object.entries(l).flatMap(([D,c])=>{const P=D==="fixtures"?h.fixtures:String(c)||"none";return c===void 0?[]:[`--${D.replaceAll("_","-")}`,E(P)]});return(0,o.s)(_).text(["mcp-eval \
run",...O].join(" "))}function E(_){return/^[\w./:=,@+-]+$/.test(_)?_:`'${_.replaceAll("'",String.raw`'\''`)}'`}}),33551:((R,g,e)=>{e.d(g,{l:()=>h});var o=e(13856),p=e(82719),E=e(15871);const _="***",
f=/(:\/\/[^\s/:@"]{0,256}:)[^\s/@"]{1,256}@/g,a=16;function h(i,s=[]){const r=[...new Set([...(0,E.o0)(i),...s].flatMap(u))].filter(Boolean).sort((D,c)=>c.length-D.length),l=r.length>0&&new RegExp(r.map(
p.$).join("|"),"g"),O=D=>(l?D.replace(l,_):D).replace(f,`$1${_}@`);return{text:O,value:D=>(0,o.to)(D,O)}}function u(i){const s=i.trim(),t=(0,o.AF)(s),r=t.replace(/[\u0080-\uffff]/g,o.Vg),l=new URLSearchParams(
[["",s]]).toString().slice(1),O=[...s.split(/\r?\n/).map(D=>D.trim()),...n(s)];return[s,t,r,(0,o.AF)(t),l,encodeURIComponent(Buffer.from(s).toString()),Buffer.from(s).toString("base64"),...O.filter(D=>D.
length>=a)]}function n(i){return[0,1,2].map(s=>{const t=Buffer.from(i).subarray(s);return t.subarray(0,t.length-t.length%3).toString("base64")})}}),15871:((R,g,e)=>{e.d(g,{T_:()=>t,_Z:()=>A,c_:()=>r,o0:()=>s});
var o=e(73024),p=e(76760),E=e(13856);const _=6,f=16,a=/(?:token|secrets?|password|passwd|passphrase|apikey|credentials?|authorization|cookie|_(?:keys?|pass|pwd|auth|pat|jwt|dsn|sig|signature|webhook))(?=_)/,
h=/_(?:file|path|dir|sock|mode|type|method|name|user|username|enabled|limit|ttl)_$/,u=/^_(?:pwd|input_key|git_config_key_\d+)_$/,n=/(?<!webhook|secret)_(?:url|uri|host|endpoint|domain)_$/;function i(d){
const m=`_${d.replace(/([a-z])([A-Z])/g,"$1_$2").replace(/\W/g,"_")}_`.toLowerCase();return a.test(m)&&![h,u,n].some(M=>M.test(m))}function s(d){return Object.entries(d).flatMap(([m,M=""])=>{const S=i(
m)&&!((0,p.isAbsolute)(M)&&(0,o.existsSync)(M)),$=/^(?:bearer|basic|token) +(\S{8,})$/i.exec(M)?.[1],T=S?[M,...O(M)]:[],w=l(M);return[...T,...$&&(S||/^bearer/i.test(M))?[$]:[],...w,...D(M)].filter(c)})}
function t(d){return d.flatMap((m,M)=>{const[,S="",$=d[M+1]]=/^(-[\w-]+)(?:=(.*))?$/s.exec(m)??[],[,T="",w]=/^([\w-]+)(?:: *|=)(.+)$/s.exec(m)??[],I=$?.startsWith("--")?void 0:$;return s({[S]:I,[T]:w,
argument:m})})}function r(d){return Object.values(d).filter(m=>m!==void 0&&m.length>=f&&!P(m))}function l(d){const m=d.startsWith("{")?(0,E.qF)(d):void 0,M=(0,E.OW)(m)?Object.entries(m).map(([S,$])=>[
S,(0,E.e1)($)]):Array.from(d.matchAll(/(?:^|;) *([\w ]{1,40})=([^;]+)(?=;)|; *([\w ]{1,40})=([^;]+)$/g),S=>S.slice(1).filter(Boolean));return s(Object.fromEntries(M.map(([S,$])=>[`field ${S}`,$])))}function O(d){
return Array.from(d.matchAll(/^\s*[A-Za-z_]\w*=(.+)$/gm),([,m=""])=>m)}function D(d){if(!d.includes("://")||!URL.canParse(d))return[];const{username:m,password:M,search:S,searchParams:$}=new URL(d),T=M||
(m.length>=f?m:""),w=new URLSearchParams(`=${T.replaceAll("+","%2B")}`).get("")??"",I=Array.from(S.matchAll(/([^?&=]+)=([^&]*)/g),L=>L.slice(1));return[T,w,...[I,$].flatMap(L=>s(Object.fromEntries(L)))]}
function c(d){return d.trim().length>=_&&!/^(?:enabled|disabled|default|required|optional)$/i.test(d)}function P(d){const m=/^\/[^/]+\//.exec(d)?.[0];return/^(?:\.{1,2}|~|[a-z]:)[\\/]|^[\w-]+\/[\w/-]+\.[a-z]{1,6}$/i.
test(d)||(0,o.existsSync)(m??d)}function A(d){return t(d.replace(/["']/g,"").split(/\s+/))}}),24121:((R,g,e)=>{e.d(g,{B:()=>E,E:()=>p});const o={console:async()=>(await Promise.all([e.e(6563),e.e(3605),
e.e(2560)]).then(e.bind(e,82560))).renderConsole,json:async()=>(await e.e(6675).then(e.bind(e,26675))).renderJson,markdown:async()=>(await Promise.all([e.e(6563),e.e(3605),e.e(6613)]).then(e.bind(e,96613))).
renderMarkdown,html:async()=>(await Promise.all([e.e(6563),e.e(3605),e.e(1089)]).then(e.bind(e,51089))).renderHtml,junit:async()=>(await Promise.all([e.e(6563),e.e(3489),e.e(3605),e.e(3377)]).then(e.bind(
e,73377))).renderJunit},p=Object.keys(o);async function E(_,f,a={}){return(await o[_]())(f,a)}}),78953:((R,g,e)=>{e.d(g,{$b:()=>l,XG:()=>s,Yj:()=>O,cE:()=>i,qV:()=>n,wh:()=>t,y9:()=>D});var o=e(57975),
p=e(6774),E=e(61582),_=e(82758);const f={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},a=60,h=10,u=100,n=(c,P)=>P;function i(c){const{FORCE_COLOR:P}=process.env;return P===void 0?c.isTTY===
!0&&c.hasColors():!/^(?:0|false)$/.test(P)}function s(c){return c?(P,A)=>(0,o.styleText)(f[P],A,{validateStream:!1}):n}function t(c,P){return c.map(A=>{const d=(0,p.jQ)((0,E.b6)(A));return typeof A=="\
string"?d:P("name"in A?"strong":"quiet",d)}).join("")}function r(c){return c.map(P=>`  ${P}`)}function l(c,P){const A=c.map(m=>m.map(M=>t(M,n))),d=(A[0]??[]).map((m,M)=>Math.max(...A.map(S=>S[M]?.length??
0)));return A.map((m,M)=>{const S=m.map(($,T)=>$.padEnd(d[T]??0)).join("   ");return M===0?P("quiet",S.trimEnd()):S.trimEnd()})}function O(c,P){switch(c.kind){case"text":return[t(c.text,P)];case"table":
return r(l(c.rows,P));case"code":return(0,_.K)(c,a).map(A=>`${P("quiet","\u2502")} ${A}`);case"diff":return r((0,_.K)(c,a).map(A=>{const d=(0,_.g)(A);return d?P(d,A):A}))}}function D({title:c,tone:P,folded:A,
items:d},m){const M=d.slice(0,A?h:u),S=M.flatMap(($,T)=>{const w=($.details?.()??[]).flatMap(L=>O(L,m)),I=w.length>0&&T<M.length-1?[""]:[];return[...r([t($.title,m),...r(w)]),...I]});return M.length<d.
length&&S.push(m("quiet",`  and ${d.length-M.length} more, which --format html lists`)),[m(P,A?c:m("strong",c)),...S]}}),6774:((R,g,e)=>{e.d(g,{F0:()=>u,jQ:()=>a,pq:()=>h});var o=e(13856);const p=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
E=String.raw`\p{Default_Ignorable_Code_Point}`,_=new RegExp(String.raw`^([\t\p{Zs}${E}]*:)(?=${E}*:.*:${E}*:)`,"gmu"),f=new RegExp(String.raw`(#${E}*#${E}*(?:vso)?)\[`,"gu");function a(n){return n.replace(
p,i=>i==="\r"?"\\r":(0,o.Vg)(i))}function h(n){return n.replace(_,"$1\\").replace(f,"$1\\[")}function u(n){return h(a(n.replaceAll(`\r
`,`
`)))}}),61582:((R,g,e)=>{e.d(g,{Xe:()=>h,b6:()=>f,n8:()=>u,uW:()=>i,wW:()=>n});var o=e(2837);const p=2e3,E=200,_=500;function f(s){return typeof s=="string"?a(s,p):"name"in s?a(s.name,E):a(s.place,_)}
function a(s,t){return(0,o.$Q)(s,t).replace(/\r?\n|\t/g," ")}function h(s){return s.flatMap(t=>typeof t!="string"?[{text:f(t),code:!0}]:f(t).split(/`([^`]+)`/).map((r,l)=>({text:r,code:l%2===1})))}function u(...s){
return{kind:"text",text:s}}function n(s,t){const[r="",...l]=t.trim().split(/\r?\n/),O=l.length>0?[{kind:"code",text:l.join(`
`)}]:[];return[u(...s,r),...O]}function i(s,t,r,l){return{title:(0,o.U9)(s.length,r,l),tone:t,folded:t==="good"||t==="quiet",items:s}}}),82758:((R,g,e)=>{e.d(g,{K:()=>a,g:()=>u});var o=e(2837),p=e(6774);
const E=500;function _(n,i){return n.kind==="diff"?0:n.tail?i:Math.floor(i/2)}function f(n,i){return n.length<=i?n:`\u2026${n.slice(-i).replace(/^[\udc00-\udfff]/,"")}`}function a(n,i){const s=n.text.
replace(/\n$/,"").split(n.kind==="code"?/\r?\n/:`
`),t=s.length-i;t>1&&s.splice(i-_(n,i),t,`\u2026 ${t} lines left out`);const r=n.kind==="diff"?[`@@ -${n.from} +${n.to} @@`]:[],l=n.kind==="code"&&n.tail?f:o.$Q;return[...r,...s.map(O=>(0,p.jQ)(l(O,E)))]}
const h={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function u(n){return h[n.charAt(0)]}}),68765:((R,g,e)=>{e.d(g,{s:()=>E});var o=e(57988),p=e(15871);function E(_,f){const{spec:a,passed:h,unset:u}=(0,o.
i7)(_,f),n=[...(0,p.c_)(h),...[a.env,a.headers,{url:a.url}].flatMap(p.o0),...(0,p.T_)(a.args)],i=a.name?`The server "${a.name}"`:"The server",s=u.map(t=>`${i} needs the environment variable ${t}, whic\
h is not set. Set it, or give a default: \${${t}:-value}`);return{spec:a,secrets:n,problems:s}}})};
