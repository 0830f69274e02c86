"use strict";exports.id=5003,exports.ids=[5003],exports.modules={64998:(($,g,e)=>{e.r(g),e.d(g,{list:()=>s,validate:()=>a});var p=e(46384),E=e(50110),u=e(26831),o=e(84980);async function a(i,l){const n=await(0,p.loadFixtures)(
await(0,u.w)(l)),c=n.fixtures.filter(({draft:_})=>_).length;return f(n),(0,o.cv)(`${(0,E.U9)(n.fixtures.length,"fixture is","fixtures are")} valid${c>0?` (${(0,E.U9)(c,"draft")})`:""}.`),!0}async function s(i,l){
const n=await(0,p.loadFixtures)(await(0,u.w)(l));if(l.format==="json"){const _=n.fixtures.map(h=>{const{name:w,description:P,file:v,steps:d}=h;return{name:w,description:P,file:v,labels:O(h),steps:d.map(
({id:t,kind:r,target:M})=>({id:t,[r]:M}))}});return(0,o.cv)(JSON.stringify({cases:_,passed_over:n.passed_over},null,2)),!0}const c=n.fixtures.reduce((_,{name:h})=>Math.max(_,h.length),0);for(const _ of n.
fixtures){const h=[(0,E.U9)(_.steps.length,"step"),...O(_)];(0,o.cv)(`${_.name.padEnd(c)}  ${_.file} (${h.join(", ")})`)}return f(n),!0}function O({draft:i,known_failure:l,servers:n,transcript:c,tags:_,
needs_env:h}){const w={draft:i,"known failure":l!==void 0,simulated:n.length===0&&!c,transcript:c};return[...Object.entries(w).flatMap(([P,v])=>v?[P]:[]),..._.map(P=>`tag ${P}`),...h.map(P=>`needs ${P}`)]}
function f({passed_over:i}){for(const l of i)(0,o.cv)(`Passed over ${l}: it is not a fixture.`)}}),68445:(($,g,e)=>{e.d(g,{y:()=>o});var p=e(73024),E=e(78552);const u=1;function o(a){const s=(0,p.fstatSync)(
u);if(process.stdout.isTTY||!(s.isFile()||s.isCharacterDevice())){process.stdout.write(a);return}try{(0,p.writeFileSync)(u,a)}catch(O){throw new E.eb(`Cannot write the output: ${(0,E.bD)(O)}`)}}}),26831:(($,g,e)=>{
e.d(g,{N:()=>O,w:()=>s});var p=e(46384),E=e(72932),u=e(85229),o=e(78552),a=e(10765);function s(i){const l=(0,E.P$)((n,c)=>(0,a.WV)(i,n,c));return(0,p.openProject)({cwd:process.cwd(),env:process.env,config:i.
config,overrides:l})}async function O([i,...l],{url:n,server:c,header:_=[]},{cwd:h,config:w}){const P=i!==void 0||n!==void 0;if(P&&c!==void 0)throw new o.eb("Give either --server, or a command or --ur\
l, not both.");if(_.length>0&&n===void 0)throw new o.eb("--header needs --url.");if(P)return{command:i,args:l,url:n,env:{},headers:Object.fromEntries(_.map(f))};if(c!==void 0)return(0,u.Fm)(c,h,w);if(typeof w.
server=="object")return w.server;const[v,...d]=w.servers;if(v&&d.length===0)return v;throw new o.eb("Say which server: -- COMMAND [ARGS\u2026], --url URL or --server NAME.")}function f(i){const[,l,n]=/^\s*([\w-]+)\s*:\s*(.*?)\s*$/.
exec(i)??[];if(l===void 0||n===void 0)throw new o.eb('--header must be "Name: value", in quotes.');return[l,n]}}),84980:(($,g,e)=>{e.d(g,{R8:()=>s,Rh:()=>O,cv:()=>a});var p=e(39798),E=e(12563),u=e(6667),
o=e(68445);function a(f){(0,o.y)(`${(0,u.F0)(f)}
`)}function s(f){O({type:"notice",message:f})}function O(f){const i=(0,E.o)(f,(0,p.cE)(process.stderr));i!==void 0&&process.stderr.write(`${i}
`)}}),61565:(($,g,e)=>{e.d(g,{$J:()=>p,Tq:()=>E,j6:()=>u});const p={crash:"probe-crash",hang:"probe-hang",invalid:"probe-output-schema"};function E(o,a){return(o?.servers??[]).flatMap(({server:s,faults:O})=>O.
flatMap(f=>{const i=a[f.rule]??"error";return i==="off"?[]:[{...f,level:i,server:s}]}))}function u(o){return Object.values(p).includes(o)}}),39798:(($,g,e)=>{e.d(g,{$b:()=>w,XG:()=>c,Yj:()=>P,cE:()=>n,
qV:()=>l,wh:()=>_,y9:()=>v});var p=e(57975),E=e(6667),u=e(84097);const o={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},a=60,s=25,O=200,f=10,i=100,l=(d,t)=>t;function n(d){const{FORCE_COLOR:t}=process.
env;return t===void 0?d.isTTY===!0&&d.hasColors():!/^(?:0|false)$/.test(t)}function c(d){return d?(t,r)=>(0,p.styleText)(o[t],r,{validateStream:!1}):l}function _(d,t){return d.map(r=>{const M=(0,E.jQ)(
(0,u.Cp)(r));return typeof r=="string"?M:t("name"in r?"strong":"quiet",M)}).join("")}function h(d){return d.map(t=>`  ${t}`)}function w(d,t){const r=d.map(m=>m.map(D=>_(D,l))),M=(r[0]??[]).map((m,D)=>Math.
max(...r.map(T=>T[D]?.length??0)));return r.map((m,D)=>{const T=m.map((j,L)=>j.padEnd(M[L]??0)).join("   ");return D===0?t("quiet",T.trimEnd()):T.trimEnd()})}function P(d,t){switch(d.kind){case"text":
return[_(d.text,t)];case"table":return h(w(d.rows,t));case"code":return(0,u.TV)(d,a).map(r=>`${t("quiet","\u2502")} ${r}`);case"file":{const r=(0,u.c0)(d);return r.length<=s&&r.every(m=>m.length<=O)?[
t("quiet",`${d.title}:`),...h(r)]:[t("quiet",`${d.title}: in the JSON and HTML reports.`)]}case"diff":return h((0,u.TV)(d,a).map(r=>{const M=(0,u.gG)(r);return M?t(M,r):r}))}}function v({title:d,tone:t,
folded:r,items:M},m){const D=M.slice(0,r?f:i),T=D.flatMap((j,L)=>{const C=(j.details?.()??[]).flatMap(R=>P(R,m)),I=C.length>0&&L<D.length-1?[""]:[];return[...h([_(j.title,m),...h(C)]),...I]});return D.
length<M.length&&T.push(m("quiet",`  and ${M.length-D.length} more, which --format html lists`)),[m(t,r?d:m("strong",d)),...T]}}),12563:(($,g,e)=>{e.d(g,{o:()=>a});var p=e(50110),E=e(39798),u=e(6667),
o=e(88519);function a(s,O){const f=(0,E.XG)(O);if(s.type==="notice")return f("warn",(0,u.F0)(s.message));if(s.type==="run-started")return s.total>1?f("quiet",`Running ${(0,p.U9)(s.total,"case")}`):void 0;
const{result:i,done:l,total:n}=s,{mark:c,tone:_,word:h}=o.f[i.status],w=[..._==="good"?[]:[h],...(0,o.PC)(i),(0,o.p0)(i.duration_ms)],P=f("quiet",`${String(l).padStart(String(n).length)}/${n}`),v=(0,E.
wh)([i.case_name],f);return(0,u.pq)(`${f(_,c)} ${P} ${v} ${f("quiet",`(${w.join(", ")})`)}`)}}),6667:(($,g,e)=>{e.d(g,{F0:()=>f,jQ:()=>s,pq:()=>O});var p=e(59553);const E=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
u=String.raw`\p{Default_Ignorable_Code_Point}`,o=new RegExp(String.raw`^([\t\p{Zs}${u}]*:)(?=${u}*:.*:${u}*:)`,"gmu"),a=new RegExp(String.raw`(#${u}*#${u}*(?:vso)?)\[`,"gu");function s(i){return i.replace(
E,l=>l==="\r"?"\\r":(0,p.Vg)(l))}function O(i){return i.replace(o,"$1\\").replace(a,"$1\\[")}function f(i){return O(s(i.replaceAll(`\r
`,`
`)))}}),84097:(($,g,e)=>{e.d(g,{Cp:()=>s,TV:()=>w,Xe:()=>f,c0:()=>P,gG:()=>d,m8:()=>n,n8:()=>i,wW:()=>l});var p=e(50110),E=e(6667);const u=2e3,o=200,a=500;function s(t){return typeof t=="string"?O(t,u):
"name"in t?O(t.name,o):O(t.place,a)}function O(t,r){return(0,p.$Q)(t,r).replace(/\r?\n|\t/g," ")}function f(t){return t.flatMap(r=>typeof r!="string"?[{text:s(r),code:!0}]:s(r).split(/`([^`]+)`/).map(
(M,m)=>({text:M,code:m%2===1})))}function i(...t){return{kind:"text",text:t}}function l(t,r){const[M="",...m]=r.trim().split(/\r?\n/),D=m.length>0?[{kind:"code",text:m.join(`
`)}]:[];return[i(...t,M),...D]}function n(t,r,M,m){return{title:(0,p.U9)(t.length,M,m),tone:r,folded:r==="good"||r==="quiet",items:t}}const c=500;function _(t,r){return t.kind==="diff"?0:t.tail?r:Math.
floor(r/2)}function h(t,r){return t.length<=r?t:`\u2026${t.slice(-r).replace(/^[\udc00-\udfff]/,"")}`}function w(t,r){const M=t.text.replace(/\n$/,"").split(t.kind==="code"?/\r?\n/:`
`),m=M.length-r;m>1&&M.splice(r-_(t,r),m,`\u2026 ${m} lines left out`);const D=t.kind==="diff"?[`@@ -${t.from} +${t.to} @@`]:[],T=t.kind==="code"&&t.tail?h:p.$Q;return[...D,...M.map(j=>(0,E.jQ)(T(j,c)))]}
function P({text:t}){return t.trimEnd().split(`
`).map(E.jQ)}const v={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function d(t){return v[t.charAt(0)]}}),88519:(($,g,e)=>{e.d(g,{Ej:()=>O,Fb:()=>o,PC:()=>E,WR:()=>i,f:()=>p,fN:()=>f,p0:()=>s,t2:()=>u,
x8:()=>l});const p={pass:{word:"passed",mark:"\u2713",tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"\
!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};function E({mode:n,reused:c,trials:_}){const h=[];return n==="simulation"&&h.push("simulated"),n==="transcript"&&h.push("recorded transcrip\
t"),c&&h.push("reused answers"),_&&_.total>1&&h.push(`${_.passed} of ${_.total} trials passed, ${_.required} required`),h}function u(n,...c){const _=[...c,...E(n)];return[{name:n.case_name},_.length>0?
` (${_.join(", ")})`:""]}function o(n,c){return[{name:n}," \u203A ",{name:c}]}function a(n,c){return Number(n.toFixed(c))}function s(n){return n<999.5?`${Math.round(n)} ms`:`${a(n/1e3,1)} s`}function O(n){
return n<1e3?`${n} B`:`${a(n/1e3,1)} kB`}function f(n){return String(a(n,3))}function i(n){return`${a(n*100,1)} points`}function l(n,c=String){return n===0?"":`${n>0?"+":"\u2212"}${c(Math.abs(n))}`}}),
54090:(($,g,e)=>{e.d(g,{$z:()=>E,Oy:()=>u,ph:()=>p});function p(o,a,s){return o.has(a)||o.set(a,s()),o.get(a)}function E(o,a){const s=new Map;for(const O of o)p(s,a(O),()=>[]).push(O);return s}function u(o,a){
let s=0;for(;s<o.length&&o[s]===a[s];)s++;return s}})};
