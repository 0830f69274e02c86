"use strict";exports.id=9164,exports.ids=[9164],exports.modules={13633:((C,v,t)=>{t.d(v,{B:()=>h,D:()=>g});var M=t(46384),y=t(85810),E=t(27518),c=t(39798),i=t(78552),u=t(86344),p=t(49813),T=t(68445);function g(d,O,D){
const m=a("--format",d.format??"console"),A=(d.report??[]).map(_),f=async(n,r,o)=>n==="json"&&D?D(r):(0,E.B)(n,r,{color:o,reproduce:(0,y.n)(O,r.baseline)}),e=[m,...A.map(({format:n})=>n)],s=async n=>{
for(const{format:r,path:o}of A)h(o,await f(r,n,!1))};return{format:m,withTrend:e.includes("html")||e.includes("markdown"),writeFiles:s,async show(n){return(0,T.y)(await f(m,n,(0,c.cE)(process.stdout))),
await s(n),n.verdict.passed}}}function h(d,O){const D=(0,M.projectPath)(process.cwd(),d);try{(0,u.vK)(D,O)}catch(m){throw new i.eb(`Cannot write ${d}: ${(0,i.bD)(m)}`)}}function a(d,O){return(0,p.ZY)(
d,O,()=>(0,p.HU)(O,E.E))}function _(d){const[,O,D]=/^([^=]+)=(.+)$/s.exec(d)??[];if(!O||!D)throw new i.eb(`--report must be FORMAT=FILE, such as html=report.html, not "${d}".`);return{format:a("The fo\
rmat of --report",O),path:D}}}),68445:((C,v,t)=>{t.d(v,{y:()=>c});var M=t(73024),y=t(78552);const E=1;function c(i){const u=(0,M.fstatSync)(E);if(process.stdout.isTTY||!(u.isFile()||u.isCharacterDevice())){
process.stdout.write(i);return}try{(0,M.writeFileSync)(E,i)}catch(p){throw new y.eb(`Cannot write the output: ${(0,y.bD)(p)}`)}}}),26831:((C,v,t)=>{t.d(v,{N:()=>p,w:()=>u});var M=t(46384),y=t(72932),E=t(
85229),c=t(78552),i=t(10765);function u(g){const h=(0,y.P$)((a,_)=>(0,i.WV)(g,a,_));return(0,M.openProject)({cwd:process.cwd(),env:process.env,config:g.config,overrides:h})}async function p([g,...h],{
url:a,server:_,header:d=[]},{cwd:O,config:D}){const m=g!==void 0||a!==void 0;if(m&&_!==void 0)throw new c.eb("Give either --server, or a command or --url, not both.");if(d.length>0&&a===void 0)throw new c.
eb("--header needs --url.");if(m)return{command:g,args:h,url:a,env:{},headers:Object.fromEntries(d.map(T))};if(_!==void 0)return(0,E.Fm)(_,O,D);if(typeof D.server=="object")return D.server;const[A,...f]=D.
servers;if(A&&f.length===0)return A;throw new c.eb("Say which server: -- COMMAND [ARGS\u2026], --url URL or --server NAME.")}function T(g){const[,h,a]=/^\s*([\w-]+)\s*:\s*(.*?)\s*$/.exec(g)??[];if(h===
void 0||a===void 0)throw new c.eb('--header must be "Name: value", in quotes.');return[h,a]}}),12934:((C,v,t)=>{t.r(v),t.d(v,{types:()=>s});var M=t(22557),y=t(99890),E=t(13633),c=t(68445),i=t(26831),u=t(
12315),p=t(59553);const T=/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;function g(n){return JSON.stringify(n).replace(T,p.Vg)}function h(n,r){if(typeof n!="string")return"";const o=n.replace(T," ").replace(
/\s+/g," ").trim();return o&&`${r}/** ${o.replaceAll("*/","*\\/").replace(/(?<!\w)@/g,"\\@")} */
`}const a=64;function _(n,r){if(n===!1)return"never";if(!(0,p.OW)(n)||r.depth>a)return"unknown";const o={...r,depth:r.depth+1},P=I=>I.map($=>_($,o)),j=[typeof n.$ref=="string"?o.reference(n.$ref,o):"u\
nknown",O(n,o),...[n.anyOf,n.oneOf].filter(Array.isArray).map(I=>d(P(I))),...Array.isArray(n.allOf)?P(n.allOf):[]].filter(I=>I!=="unknown"),l=j.length>1?j.map(I=>`(${I})`).join(" & "):j[0]??"unknown";
return n.nullable===!0?d([l,"null"]):l}function d(n){return n.includes("unknown")?"unknown":[...new Set(n)].join(" | ")||"never"}function O(n,r){const o=n.const===void 0?n.enum:[n.const];if(Array.isArray(
o))return d(o.map(l=>l!==null&&typeof l=="object"?"object":g(l)));const P={...r,nested:!0},j=new Set([n.type??(n.properties?"object":"any")].flat());return d([...j].map(l=>l==="object"?m(n,P):l==="arr\
ay"?D(n,P):l==="integer"?"number":l==="string"||l==="number"||l==="boolean"||l==="null"?l:"unknown"))}function D(n,r){const[o,P]=Array.isArray(n.items)?[n.items,n.additionalItems]:[Array.isArray(n.prefixItems)?
n.prefixItems:[],n.items];if(o.length===0)return`Array<${_(P,r)}>`;const j=typeof n.minItems=="number"?n.minItems:0,l=o.map(($,R)=>R<j?_($,r):`(${_($,r)})?`),I=P===!1||n.maxItems===o.length;return`[${[
...l,...I?[]:[`...(${_(P,r)})[]`]].join(", ")}]`}function m(n,r){const o=Object.entries((0,p.D7)(n.properties)),P=n.patternProperties?!0:n.additionalProperties;if(o.length===0)return P===void 0&&(n.$ref||
n.anyOf||n.oneOf||n.allOf)?"unknown":`{ [key: string]: ${P===void 0&&n.properties!==void 0?"never":_(P,r)} }`;const j=new Set(Array.isArray(n.required)?n.required:[]),l=`${r.indent}  `,I=o.map(([$,R])=>`${h(
(0,p.OW)(R)&&R.description,l)}${l}${g($)}${j.has($)?"":"?"}: ${_(R,{...r,indent:l})};
`);return P&&I.push(`${l}[key: string]: unknown;
`),`{
${I.join("")}${r.indent}}`}function A(n,r=""){const o=f(r),P=[],j=[...new Map(n.tools.map(l=>[l.name,l])).values()].map(l=>{const I=e(l.inputSchema??{type:"object"},o,P);return`${h(l.description,"  ")}\
  ${g(l.name)}: {
    input: ${I};
  };
`});return["// Written by `mcp-eval types` from the server's tool list. Run it again when the tools change.\n",`export type ${o} = {
${j.join("")}};
`,...P].join(`
`)}function f(n){return`${(n.match(/[a-z\d]+/gi)??[]).map(o=>o.charAt(0).toUpperCase()+o.slice(1)).join("")}Tools`.replace(/^\d/,"_$&")}function e(n,r,o){const P=new Map,j=new Set,l=L=>`${r}Ref${L+1}`;
function I(L,w,B){if(o[w])return;j.add(L);const S=_((0,u.c)(n,L),{indent:"",depth:B,nested:!1,reference:$});j.delete(L),o[w]=`export type ${l(w)} = ${S};
`}function $(L,{nested:w,depth:B}){if(!w&&j.has(L))return"unknown";const S=P.get(L)??o.push("")-1;return P.set(L,S),w||I(L,S,B),l(S)}const R=_(n,{indent:"    ",depth:0,nested:!1,reference:$});for(const[
L,w]of P)I(L,w,0);return R}async function s(n,r){const o=await(0,i.w)(r),P=await(0,i.N)(n,r,o),j=await(0,M.C)(o,P,(0,y.P)()),l=await j.contract().finally(j.close),I=A(j.redactor.value(l),P.name);return r.
out===void 0?(0,c.y)(I):(0,E.B)(r.out,I),!0}}),96639:((C,v,t)=>{t.d(v,{$z:()=>c,Po:()=>T,V2:()=>i,zO:()=>p});var M=t(67637),y=t(54090),E=t(28139);const c=a=>(0,E.s)(a).slice(0,2),i=a=>a==="enum"||a===
"const",u=a=>a.slice(-2).join(`
`);function p(a,_,d=[]){if(typeof a=="string")return _(a,d);if(Array.isArray(a))return a.map(D=>p(D,_,d));if(typeof a!="object"||a===null)return a;const O=Object.entries(a).map(([D,m])=>[D,p(m,_,[...d,
D])]);return Object.fromEntries(O)}function T(a,_){const[d,O]=[h(a),h(_)];return[g(a,d,O,_.hidden_values),g(_,O,d,a.hidden_values)]}function g(a,_,d,O){const D=new Map;for(const[m,A]of d){const f=i(m.
split(`
`).at(-1))?O:void 0,e=[...A].filter(n=>n.includes(M.RG)),s=e.length>0?[..._.get(m)??[]].filter(n=>!A.has(n)):[];for(const n of e.filter(r=>!_.get(m)?.has(r))){const r=f?s.filter(o=>f.includes(c(o))&&(0,M.
er)(o,n,M.vE)===n):s.filter(o=>(0,M.er)(o,n)===n).slice(0,1);for(const o of r)D.set(`${m}
${o}`,n)}}return D.size===0?a:p(a,(m,A)=>D.get(`${u(A)}
${m}`)??m)}function h(a){const _=new Map,d=[[a,[]]];for(const[O,D]of d)if(typeof O=="string"&&(0,y.ph)(_,u(D),()=>new Set).add(O),!(typeof O!="object"||O===null))for(const[m,A]of Object.entries(O))d.push(
[A,Array.isArray(O)?D:[...D.slice(-1),m]]);return _}}),61565:((C,v,t)=>{t.d(v,{$J:()=>M,Tq:()=>y,j6:()=>E});const M={crash:"probe-crash",hang:"probe-hang",invalid:"probe-output-schema"};function y(c,i){
return(c?.servers??[]).flatMap(({server:u,faults:p})=>p.flatMap(T=>{const g=i[T.rule]??"error";return g==="off"?[]:[{...T,level:g,server:u}]}))}function E(c){return Object.values(M).includes(c)}}),12315:((C,v,t)=>{
t.d(v,{c:()=>E});var M=t(41792),y=t(59553);function E(c,i){if(typeof i!="string"||!/^#(\/|$)/.test(i))return;let u=c;for(const p of i.split("/").slice(1)){const T=(0,M.unescape)(p).replaceAll("~1","/").
replaceAll("~0","~");Array.isArray(u)?u=u[Number(T)]:u=(0,y.OW)(u)&&Object.hasOwn(u,T)?u[T]:void 0}return u}}),22557:((C,v,t)=>{t.d(v,{C:()=>g});var M=t(91307),y=t(2657),E=t(59706),c=t(47306),i=t(56247),
u=t(31589),p=t(78552),T=t(39201);async function g(h,a,_,d){const O={...h.config,servers:[a]},m=(0,M.n)({fixtures:[],selected:[],config:O,variables:h.variables,captureIdle:!0}).idle[0],A=await(0,T.y)(h),
f=(0,T.sD)(h,A,[a]),e=($,R)=>{throw _?.throwIfAborted(),new p.eb([f.text((0,p.bD)($)),(0,y.RB)(R,f)].filter(Boolean).join(`
`))},s={...h.settings,probe:!1},n={...h,settings:s,env:(0,T.DD)(h,A),redactor:f,signal:_},r={fixture:(0,u.DI)(m.id),servers:[m]},{surroundings:o,close:P}=await(0,i.E)(r,n,{client:d}).catch($=>e($,"")),
j=async()=>(0,c.UD)((0,E.Fq)(m,o),n,o),{connection:l,log:I}=await j().catch(async $=>(await P(),e($,$ instanceof c.D4?$.log:"")));return{...l,redactor:f,upstream:o.upstream,contract:$=>l.contract($).catch(
R=>e(R,I())),close:()=>l.close().finally(P)}}}),85810:((C,v,t)=>{t.d(v,{e:()=>c,n:()=>E});var M=t(72932),y=t(39201);function E(i,u){const{options:p,settings:T}=i,{history_dir:g,db:h,setup:a,..._}=p.overrides??
{},d=u.state==="found"?u.record:void 0,O=d?.commit&&!d.dirty?{base:d.commit.slice(0,12),setup:p.overrides?.setup}:{baseline:d?.run_id},D={config:p.config,..._,...O},m=Object.entries(D).flatMap(([A,f])=>{
if(A==="probe")return f?"--probe":"--no-probe";const e=A==="fixtures"?T.fixtures:String(f)||"none";return f===void 0?[]:[`--${(0,M.fS)(A)}`,c(e)]});return(0,y.sD)(i).text(["mcp-eval run",...m].join(" "))}
function c(i){return/^[\w./:=,@+-]+$/.test(i)?i:`'${i.replaceAll("'",String.raw`'\''`)}'`}}),27518:((C,v,t)=>{t.d(v,{B:()=>E,E:()=>y});const M={console:async()=>(await Promise.all([t.e(5725),t.e(1597),
t.e(3173),t.e(4335)]).then(t.bind(t,64335))).renderConsole,json:async()=>(await t.e(3106).then(t.bind(t,63106))).renderJson,markdown:async()=>(await Promise.all([t.e(5725),t.e(1597),t.e(3173),t.e(8324)]).
then(t.bind(t,58324))).renderMarkdown,html:async()=>(await Promise.all([t.e(5725),t.e(1597),t.e(3173),t.e(6030)]).then(t.bind(t,36030))).renderHtml,junit:async()=>(await Promise.all([t.e(5725),t.e(3489),
t.e(1597),t.e(3173),t.e(7954)]).then(t.bind(t,17954))).renderJunit},y=Object.keys(M);async function E(c,i,u={}){return(await M[c]())(i,u)}}),39798:((C,v,t)=>{t.d(v,{$b:()=>D,XG:()=>_,Yj:()=>m,cE:()=>a,
qV:()=>h,wh:()=>d,y9:()=>A});var M=t(57975),y=t(6667),E=t(84097);const c={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},i=60,u=25,p=200,T=10,g=100,h=(f,e)=>e;function a(f){const{FORCE_COLOR:e}=process.
env;return e===void 0?f.isTTY===!0&&f.hasColors():!/^(?:0|false)$/.test(e)}function _(f){return f?(e,s)=>(0,M.styleText)(c[e],s,{validateStream:!1}):h}function d(f,e){return f.map(s=>{const n=(0,y.jQ)(
(0,E.Cp)(s));return typeof s=="string"?n:e("name"in s?"strong":"quiet",n)}).join("")}function O(f){return f.map(e=>`  ${e}`)}function D(f,e){const s=f.map(r=>r.map(o=>d(o,h))),n=(s[0]??[]).map((r,o)=>Math.
max(...s.map(P=>P[o]?.length??0)));return s.map((r,o)=>{const P=r.map((j,l)=>j.padEnd(n[l]??0)).join("   ");return o===0?e("quiet",P.trimEnd()):P.trimEnd()})}function m(f,e){switch(f.kind){case"text":
return[d(f.text,e)];case"table":return O(D(f.rows,e));case"code":return(0,E.TV)(f,i).map(s=>`${e("quiet","\u2502")} ${s}`);case"file":{const s=(0,E.c0)(f);return s.length<=u&&s.every(r=>r.length<=p)?[
e("quiet",`${f.title}:`),...O(s)]:[e("quiet",`${f.title}: in the JSON and HTML reports.`)]}case"diff":return O((0,E.TV)(f,i).map(s=>{const n=(0,E.gG)(s);return n?e(n,s):s}))}}function A({title:f,tone:e,
folded:s,items:n},r){const o=n.slice(0,s?T:g),P=o.flatMap((j,l)=>{const I=(j.details?.()??[]).flatMap(R=>m(R,r)),$=I.length>0&&l<o.length-1?[""]:[];return[...O([d(j.title,r),...O(I)]),...$]});return o.
length<n.length&&P.push(r("quiet",`  and ${n.length-o.length} more, which --format html lists`)),[r(e,s?f:r("strong",f)),...P]}}),6667:((C,v,t)=>{t.d(v,{F0:()=>T,jQ:()=>u,pq:()=>p});var M=t(59553);const y=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
E=String.raw`\p{Default_Ignorable_Code_Point}`,c=new RegExp(String.raw`^([\t\p{Zs}${E}]*:)(?=${E}*:.*:${E}*:)`,"gmu"),i=new RegExp(String.raw`(#${E}*#${E}*(?:vso)?)\[`,"gu");function u(g){return g.replace(
y,h=>h==="\r"?"\\r":(0,M.Vg)(h))}function p(g){return g.replace(c,"$1\\").replace(i,"$1\\[")}function T(g){return p(u(g.replaceAll(`\r
`,`
`)))}}),84097:((C,v,t)=>{t.d(v,{Cp:()=>u,TV:()=>D,Xe:()=>T,c0:()=>m,gG:()=>f,m8:()=>a,n8:()=>g,wW:()=>h});var M=t(50110),y=t(6667);const E=2e3,c=200,i=500;function u(e){return typeof e=="string"?p(e,E):
"name"in e?p(e.name,c):p(e.place,i)}function p(e,s){return(0,M.$Q)(e,s).replace(/\r?\n|\t/g," ")}function T(e){return e.flatMap(s=>typeof s!="string"?[{text:u(s),code:!0}]:u(s).split(/`([^`]+)`/).map(
(n,r)=>({text:n,code:r%2===1})))}function g(...e){return{kind:"text",text:e}}function h(e,s){const[n="",...r]=s.trim().split(/\r?\n/),o=r.length>0?[{kind:"code",text:r.join(`
`)}]:[];return[g(...e,n),...o]}function a(e,s,n,r){return{title:(0,M.U9)(e.length,n,r),tone:s,folded:s==="good"||s==="quiet",items:e}}const _=500;function d(e,s){return e.kind==="diff"?0:e.tail?s:Math.
floor(s/2)}function O(e,s){return e.length<=s?e:`\u2026${e.slice(-s).replace(/^[\udc00-\udfff]/,"")}`}function D(e,s){const n=e.text.replace(/\n$/,"").split(e.kind==="code"?/\r?\n/:`
`),r=n.length-s;r>1&&n.splice(s-d(e,s),r,`\u2026 ${r} lines left out`);const o=e.kind==="diff"?[`@@ -${e.from} +${e.to} @@`]:[],P=e.kind==="code"&&e.tail?O:M.$Q;return[...o,...n.map(j=>(0,y.jQ)(P(j,_)))]}
function m({text:e}){return e.trimEnd().split(`
`).map(y.jQ)}const A={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function f(e){return A[e.charAt(0)]}}),54090:((C,v,t)=>{t.d(v,{$z:()=>y,Oy:()=>E,ph:()=>M});function M(c,i,u){return c.has(i)||
c.set(i,u()),c.get(i)}function y(c,i){const u=new Map;for(const p of c)M(u,i(p),()=>[]).push(p);return u}function E(c,i){let u=0;for(;u<c.length&&c[u]===i[u];)u++;return u}}),99890:((C,v,t)=>{t.d(v,{P:()=>E,
j:()=>y});var M=t(48161);class y extends Error{exitCode;constructor(i){super(`Stopped by ${i}`),this.exitCode=128+M.constants.signals[i]}}function E(){const c=new AbortController;for(const i of["SIGIN\
T","SIGTERM","SIGHUP"])process.on(i,()=>{const u=new y(i);c.signal.aborted&&process.exit(u.exitCode),c.abort(u)});return c.signal}})};
