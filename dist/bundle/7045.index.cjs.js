"use strict";exports.id=7045,exports.ids=[7045],exports.modules={13633:((L,T,n)=>{n.d(T,{B:()=>l,D:()=>M});var m=n(46384),I=n(85810),f=n(27518),p=n(39798),a=n(78552),_=n(86344),O=n(49813),$=n(68445);function M(i,E,y){
const j=h("--format",i.format??"console"),A=(i.report??[]).map(P),u=async(t,o,r)=>t==="json"&&y?y(o):(0,f.B)(t,o,{color:r,reproduce:(0,I.n)(E,o.baseline)}),e=[j,...A.map(({format:t})=>t)],s=async t=>{
for(const{format:o,path:r}of A)l(r,await u(o,t,!1))};return{format:j,withTrend:e.includes("html")||e.includes("markdown"),writeFiles:s,async show(t){return(0,$.y)(await u(j,t,(0,p.cE)(process.stdout))),
await s(t),t.verdict.passed}}}function l(i,E){const y=(0,m.projectPath)(process.cwd(),i);try{(0,_.vK)(y,E)}catch(j){throw new a.eb(`Cannot write ${i}: ${(0,a.bD)(j)}`)}}function h(i,E){return(0,O.ZY)(
i,E,()=>(0,O.HU)(E,f.E))}function P(i){const[,E,y]=/^([^=]+)=(.+)$/s.exec(i)??[];if(!E||!y)throw new a.eb(`--report must be FORMAT=FILE, such as html=report.html, not "${i}".`);return{format:h("The fo\
rmat of --report",E),path:y}}}),68445:((L,T,n)=>{n.d(T,{y:()=>p});var m=n(73024),I=n(78552);const f=1;function p(a){const _=(0,m.fstatSync)(f);if(process.stdout.isTTY||!(_.isFile()||_.isCharacterDevice())){
process.stdout.write(a);return}try{(0,m.writeFileSync)(f,a)}catch(O){throw new I.eb(`Cannot write the output: ${(0,I.bD)(O)}`)}}}),26831:((L,T,n)=>{n.d(T,{N:()=>O,w:()=>_});var m=n(46384),I=n(72932),f=n(
85229),p=n(78552),a=n(10765);function _(M){const l=(0,I.P$)((h,P)=>(0,a.WV)(M,h,P));return(0,m.openProject)({cwd:process.cwd(),env:process.env,config:M.config,overrides:l})}async function O([M,...l],{
url:h,server:P,header:i=[]},{cwd:E,config:y}){const j=M!==void 0||h!==void 0;if(j&&P!==void 0)throw new p.eb("Give either --server, or a command or --url, not both.");if(i.length>0&&h===void 0)throw new p.
eb("--header needs --url.");if(j)return{command:M,args:l,url:h,env:{},headers:Object.fromEntries(i.map($))};if(P!==void 0)return(0,f.Fm)(P,E,y);if(typeof y.server=="object")return y.server;const[A,...u]=y.
servers;if(A&&u.length===0)return A;throw new p.eb("Say which server: -- COMMAND [ARGS\u2026], --url URL or --server NAME.")}function $(M){const[,l,h]=/^\s*([\w-]+)\s*:\s*(.*?)\s*$/.exec(M)??[];if(l===
void 0||h===void 0)throw new p.eb('--header must be "Name: value", in quotes.');return[l,h]}}),12934:((L,T,n)=>{n.r(T),n.d(T,{types:()=>s});var m=n(22557),I=n(99890),f=n(13633),p=n(68445),a=n(26831),_=n(
12315),O=n(59553);const $=/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;function M(t){return JSON.stringify(t).replace($,O.Vg)}function l(t,o){if(typeof t!="string")return"";const r=t.replace($," ").replace(
/\s+/g," ").trim();return r&&`${o}/** ${r.replaceAll("*/","*\\/").replace(/(?<!\w)@/g,"\\@")} */
`}const h=64;function P(t,o){if(t===!1)return"never";if(!(0,O.OW)(t)||o.depth>h)return"unknown";const r={...o,depth:o.depth+1},d=g=>g.map(v=>P(v,r)),D=[typeof t.$ref=="string"?r.reference(t.$ref,r):"u\
nknown",E(t,r),...[t.anyOf,t.oneOf].filter(Array.isArray).map(g=>i(d(g))),...Array.isArray(t.allOf)?d(t.allOf):[]].filter(g=>g!=="unknown"),c=D.length>1?D.map(g=>`(${g})`).join(" & "):D[0]??"unknown";
return t.nullable===!0?i([c,"null"]):c}function i(t){return t.includes("unknown")?"unknown":[...new Set(t)].join(" | ")||"never"}function E(t,o){const r=t.const===void 0?t.enum:[t.const];if(Array.isArray(
r))return i(r.map(c=>c!==null&&typeof c=="object"?"object":M(c)));const d={...o,nested:!0},D=new Set([t.type??(t.properties?"object":"any")].flat());return i([...D].map(c=>c==="object"?j(t,d):c==="arr\
ay"?y(t,d):c==="integer"?"number":c==="string"||c==="number"||c==="boolean"||c==="null"?c:"unknown"))}function y(t,o){const[r,d]=Array.isArray(t.items)?[t.items,t.additionalItems]:[Array.isArray(t.prefixItems)?
t.prefixItems:[],t.items];if(r.length===0)return`Array<${P(d,o)}>`;const D=typeof t.minItems=="number"?t.minItems:0,c=r.map((v,C)=>C<D?P(v,o):`(${P(v,o)})?`),g=d===!1||t.maxItems===r.length;return`[${[
...c,...g?[]:[`...(${P(d,o)})[]`]].join(", ")}]`}function j(t,o){const r=Object.entries((0,O.D7)(t.properties)),d=t.patternProperties?!0:t.additionalProperties;if(r.length===0)return d===void 0&&(t.$ref||
t.anyOf||t.oneOf||t.allOf)?"unknown":`{ [key: string]: ${d===void 0&&t.properties!==void 0?"never":P(d,o)} }`;const D=new Set(Array.isArray(t.required)?t.required:[]),c=`${o.indent}  `,g=r.map(([v,C])=>`${l(
(0,O.OW)(C)&&C.description,c)}${c}${M(v)}${D.has(v)?"":"?"}: ${P(C,{...o,indent:c})};
`);return d&&g.push(`${c}[key: string]: unknown;
`),`{
${g.join("")}${o.indent}}`}function A(t,o=""){const r=u(o),d=[],D=[...new Map(t.tools.map(c=>[c.name,c])).values()].map(c=>{const g=e(c.inputSchema??{type:"object"},r,d);return`${l(c.description,"  ")}\
  ${M(c.name)}: {
    input: ${g};
  };
`});return["// Written by `mcp-eval types` from the server's tool list. Run it again when the tools change.\n",`export type ${r} = {
${D.join("")}};
`,...d].join(`
`)}function u(t){return`${(t.match(/[a-z\d]+/gi)??[]).map(r=>r.charAt(0).toUpperCase()+r.slice(1)).join("")}Tools`.replace(/^\d/,"_$&")}function e(t,o,r){const d=new Map,D=new Set,c=S=>`${o}Ref${S+1}`;
function g(S,R,W){if(r[R])return;D.add(S);const w=P((0,_.c)(t,S),{indent:"",depth:W,nested:!1,reference:v});D.delete(S),r[R]=`export type ${c(R)} = ${w};
`}function v(S,{nested:R,depth:W}){if(!R&&D.has(S))return"unknown";const w=d.get(S)??r.push("")-1;return d.set(S,w),R||g(S,w,W),c(w)}const C=P(t,{indent:"    ",depth:0,nested:!1,reference:v});for(const[
S,R]of d)g(S,R,0);return C}async function s(t,o){const r=await(0,a.w)(o),d=await(0,a.N)(t,o,r),D=await(0,m.C)(r,d,(0,I.P)()),c=await D.contract().finally(D.close),g=A(D.redactor.value(c),d.name);return o.
out===void 0?(0,p.y)(g):(0,f.B)(o.out,g),!0}}),22557:((L,T,n)=>{n.d(T,{C:()=>M});var m=n(91307),I=n(2657),f=n(27851),p=n(56247),a=n(31589),_=n(78552),O=n(46384),$=n(39201);async function M(l,h,P,i){const E={
...l.config,servers:[h]},j=(0,m.n)({fixtures:[],selected:[],config:E,variables:l.variables,captureIdle:!0}).idle[0],{fixtures:A}=await(0,O.loadFixtures)(l).catch(()=>({fixtures:[]})),u=(0,$.s)(l,A,[h]),
e=(v,C)=>{throw P?.throwIfAborted(),new _.eb([u.text((0,_.bD)(v)),(0,I.RB)(C,u)].filter(Boolean).join(`
`))},s={...l.settings,probe:!1},t={...l,settings:s,env:(0,$.D)(l,A),redactor:u,signal:P},o={fixture:(0,a.DI)(j.id),servers:[j]},{surroundings:r,close:d}=await(0,p.E)(o,t,{client:i}).catch(v=>e(v,"")),
D=async()=>{const{spec:v,problems:C}=r.secrets?j.expand(r.secrets.variables):j;if(C.length>0)throw new Error(C.join(`
`));return(0,f.UD)(v,t,r)},{connection:c,log:g}=await D().catch(async v=>(await d(),e(v,v instanceof f.D4?v.log:"")));return{...c,redactor:u,upstream:r.upstream,contract:v=>c.contract(v).catch(C=>e(C,
g())),close:()=>c.close().finally(d)}}}),85810:((L,T,n)=>{n.d(T,{e:()=>p,n:()=>f});var m=n(72932),I=n(39201);function f(a,_){const{options:O,settings:$}=a,{history_dir:M,db:l,setup:h,...P}=O.overrides??
{},i=_.state==="found"?_.record:void 0,E=i?.commit&&!i.dirty?{base:i.commit.slice(0,12),setup:O.overrides?.setup}:{baseline:i?.run_id},y={config:O.config,...P,...E},j=Object.entries(y).flatMap(([A,u])=>{
if(A==="probe")return u?"--probe":"--no-probe";const e=A==="fixtures"?$.fixtures:String(u)||"none";return u===void 0?[]:[`--${(0,m.fS)(A)}`,p(e)]});return(0,I.s)(a).text(["mcp-eval run",...j].join(" "))}
function p(a){return/^[\w./:=,@+-]+$/.test(a)?a:`'${a.replaceAll("'",String.raw`'\''`)}'`}}),27518:((L,T,n)=>{n.d(T,{B:()=>f,E:()=>I});const m={console:async()=>(await Promise.all([n.e(5725),n.e(3698),
n.e(3173),n.e(4335)]).then(n.bind(n,64335))).renderConsole,json:async()=>(await n.e(3106).then(n.bind(n,63106))).renderJson,markdown:async()=>(await Promise.all([n.e(5725),n.e(3698),n.e(3173),n.e(8324)]).
then(n.bind(n,58324))).renderMarkdown,html:async()=>(await Promise.all([n.e(5725),n.e(3698),n.e(3173),n.e(6030)]).then(n.bind(n,36030))).renderHtml,junit:async()=>(await Promise.all([n.e(5725),n.e(3489),
n.e(3698),n.e(3173),n.e(7954)]).then(n.bind(n,17954))).renderJunit},I=Object.keys(m);async function f(p,a,_={}){return(await m[p]())(a,_)}}),39798:((L,T,n)=>{n.d(T,{$b:()=>y,XG:()=>P,Yj:()=>j,cE:()=>h,
qV:()=>l,wh:()=>i,y9:()=>A});var m=n(57975),I=n(6667),f=n(84097);const p={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},a=60,_=25,O=200,$=10,M=100,l=(u,e)=>e;function h(u){const{FORCE_COLOR:e}=process.
env;return e===void 0?u.isTTY===!0&&u.hasColors():!/^(?:0|false)$/.test(e)}function P(u){return u?(e,s)=>(0,m.styleText)(p[e],s,{validateStream:!1}):l}function i(u,e){return u.map(s=>{const t=(0,I.jQ)(
(0,f.Cp)(s));return typeof s=="string"?t:e("name"in s?"strong":"quiet",t)}).join("")}function E(u){return u.map(e=>`  ${e}`)}function y(u,e){const s=u.map(o=>o.map(r=>i(r,l))),t=(s[0]??[]).map((o,r)=>Math.
max(...s.map(d=>d[r]?.length??0)));return s.map((o,r)=>{const d=o.map((D,c)=>D.padEnd(t[c]??0)).join("   ");return r===0?e("quiet",d.trimEnd()):d.trimEnd()})}function j(u,e){switch(u.kind){case"text":
return[i(u.text,e)];case"table":return E(y(u.rows,e));case"code":return(0,f.TV)(u,a).map(s=>`${e("quiet","\u2502")} ${s}`);case"file":{const s=(0,f.c0)(u);return s.length<=_&&s.every(o=>o.length<=O)?[
e("quiet",`${u.title}:`),...E(s)]:[e("quiet",`${u.title}: in the JSON and HTML reports.`)]}case"diff":return E((0,f.TV)(u,a).map(s=>{const t=(0,f.gG)(s);return t?e(t,s):s}))}}function A({title:u,tone:e,
folded:s,items:t},o){const r=t.slice(0,s?$:M),d=r.flatMap((D,c)=>{const g=(D.details?.()??[]).flatMap(C=>j(C,o)),v=g.length>0&&c<r.length-1?[""]:[];return[...E([i(D.title,o),...E(g)]),...v]});return r.
length<t.length&&d.push(o("quiet",`  and ${t.length-r.length} more, which --format html lists`)),[o(e,s?u:o("strong",u)),...d]}}),6667:((L,T,n)=>{n.d(T,{F0:()=>$,jQ:()=>_,pq:()=>O});var m=n(59553);const I=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
f=String.raw`\p{Default_Ignorable_Code_Point}`,p=new RegExp(String.raw`^([\t\p{Zs}${f}]*:)(?=${f}*:.*:${f}*:)`,"gmu"),a=new RegExp(String.raw`(#${f}*#${f}*(?:vso)?)\[`,"gu");function _(M){return M.replace(
I,l=>l==="\r"?"\\r":(0,m.Vg)(l))}function O(M){return M.replace(p,"$1\\").replace(a,"$1\\[")}function $(M){return O(_(M.replaceAll(`\r
`,`
`)))}}),84097:((L,T,n)=>{n.d(T,{Cp:()=>_,TV:()=>y,Xe:()=>$,c0:()=>j,gG:()=>u,m8:()=>h,n8:()=>M,wW:()=>l});var m=n(50110),I=n(6667);const f=2e3,p=200,a=500;function _(e){return typeof e=="string"?O(e,f):
"name"in e?O(e.name,p):O(e.place,a)}function O(e,s){return(0,m.$Q)(e,s).replace(/\r?\n|\t/g," ")}function $(e){return e.flatMap(s=>typeof s!="string"?[{text:_(s),code:!0}]:_(s).split(/`([^`]+)`/).map(
(t,o)=>({text:t,code:o%2===1})))}function M(...e){return{kind:"text",text:e}}function l(e,s){const[t="",...o]=s.trim().split(/\r?\n/),r=o.length>0?[{kind:"code",text:o.join(`
`)}]:[];return[M(...e,t),...r]}function h(e,s,t,o){return{title:(0,m.U9)(e.length,t,o),tone:s,folded:s==="good"||s==="quiet",items:e}}const P=500;function i(e,s){return e.kind==="diff"?0:e.tail?s:Math.
floor(s/2)}function E(e,s){return e.length<=s?e:`\u2026${e.slice(-s).replace(/^[\udc00-\udfff]/,"")}`}function y(e,s){const t=e.text.replace(/\n$/,"").split(e.kind==="code"?/\r?\n/:`
`),o=t.length-s;o>1&&t.splice(s-i(e,s),o,`\u2026 ${o} lines left out`);const r=e.kind==="diff"?[`@@ -${e.from} +${e.to} @@`]:[],d=e.kind==="code"&&e.tail?E:m.$Q;return[...r,...t.map(D=>(0,I.jQ)(d(D,P)))]}
function j({text:e}){return e.trimEnd().split(`
`).map(I.jQ)}const A={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function u(e){return A[e.charAt(0)]}}),99890:((L,T,n)=>{n.d(T,{P:()=>f,j:()=>I});var m=n(48161);class I extends Error{exitCode;constructor(a){
super(`Stopped by ${a}`),this.exitCode=128+m.constants.signals[a]}}function f(){const p=new AbortController;for(const a of["SIGINT","SIGTERM","SIGHUP"])process.on(a,()=>{const _=new I(a);p.signal.aborted&&
process.exit(_.exitCode),p.abort(_)});return p.signal}}),73102:((L,T,n)=>{n.d(T,{w$:()=>_});var m=n(88532),I=n(56985),f=n(43759),p=n(94343);const a=m.xI("ZodMiniISODateTime",(i,E)=>{I.Ko.init(i,E),p.zUr.
init(i,E)});function _(i){return f.G1(a,i)}const O=null;function $(i){return core._isoDate(O,i)}const M=null;function l(i){return core._isoTime(M,i)}const h=null;function P(i){return core._isoDuration(
h,i)}})};
