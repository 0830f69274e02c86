"use strict";exports.id=3893,exports.ids=[3893],exports.modules={64998:((I,P,e)=>{e.r(P),e.d(P,{list:()=>c,validate:()=>p});var m=e(46384),E=e(50110),_=e(26831),f=e(84980);async function p(o,a){const n=await(0,m.loadFixtures)(
await(0,_.w)(a)),u=n.fixtures.filter(({draft:r})=>r).length;return l(n),(0,f.cv)(`${(0,E.U9)(n.fixtures.length,"fixture is","fixtures are")} valid${u>0?` (${(0,E.U9)(u,"draft")})`:""}.`),!0}async function c(o,a){
const n=await(0,m.loadFixtures)(await(0,_.w)(a));if(a.format==="json"){const r=n.fixtures.map(i=>{const{name:g,description:h,file:$,steps:d}=i;return{name:g,description:h,file:$,labels:O(i),steps:d.map(
({id:t,kind:s,target:M})=>({id:t,[s]:M}))}});return(0,f.cv)(JSON.stringify({cases:r,passed_over:n.passed_over},null,2)),!0}const u=n.fixtures.reduce((r,{name:i})=>Math.max(r,i.length),0);for(const r of n.
fixtures){const i=[(0,E.U9)(r.steps.length,"step"),...O(r)];(0,f.cv)(`${r.name.padEnd(u)}  ${r.file} (${i.join(", ")})`)}return l(n),!0}function O({draft:o,known_failure:a,servers:n,transcript:u,tags:r,
needs_env:i}){const g={draft:o,"known failure":a!==void 0,simulated:n.length===0&&!u,transcript:u};return[...Object.entries(g).flatMap(([h,$])=>$?[h]:[]),...r.map(h=>`tag ${h}`),...i.map(h=>`needs ${h}`)]}
function l({passed_over:o}){for(const a of o)(0,f.cv)(`Passed over ${a}: it is not a fixture.`)}}),68445:((I,P,e)=>{e.d(P,{y:()=>f});var m=e(73024),E=e(78552);const _=1;function f(p){const c=(0,m.fstatSync)(
_);if(process.stdout.isTTY||!(c.isFile()||c.isCharacterDevice())){process.stdout.write(p);return}try{(0,m.writeFileSync)(_,p)}catch(O){throw new E.eb(`Cannot write the output: ${(0,E.bD)(O)}`)}}}),26831:((I,P,e)=>{
e.d(P,{N:()=>O,w:()=>c});var m=e(46384),E=e(72932),_=e(85229),f=e(78552),p=e(10765);function c(o){const a=(0,E.P$)((n,u)=>(0,p.WV)(o,n,u));return(0,m.openProject)({cwd:process.cwd(),env:process.env,config:o.
config,overrides:a})}async function O([o,...a],{url:n,server:u,header:r=[]},{cwd:i,config:g}){const h=o!==void 0||n!==void 0;if(h&&u!==void 0)throw new f.eb("Give either --server, or a command or --ur\
l, not both.");if(r.length>0&&n===void 0)throw new f.eb("--header needs --url.");if(h)return{command:o,args:a,url:n,env:{},headers:Object.fromEntries(r.map(l))};if(u!==void 0)return(0,_.Fm)(u,i,g);if(typeof g.
server=="object")return g.server;const[$,...d]=g.servers;if($&&d.length===0)return $;throw new f.eb("Say which server: -- COMMAND [ARGS\u2026], --url URL or --server NAME.")}function l(o){const[,a,n]=/^\s*([\w-]+)\s*:\s*(.*?)\s*$/.
exec(o)??[];if(a===void 0||n===void 0)throw new f.eb('--header must be "Name: value", in quotes.');return[a,n]}}),84980:((I,P,e)=>{e.d(P,{R8:()=>c,Rh:()=>O,cv:()=>p});var m=e(39798),E=e(12563),_=e(6667),
f=e(68445);function p(l){(0,f.y)(`${(0,_.F0)(l)}
`)}function c(l){O({type:"notice",message:l})}function O(l){const o=(0,E.o)(l,(0,m.cE)(process.stderr));o!==void 0&&process.stderr.write(`${o}
`)}}),39798:((I,P,e)=>{e.d(P,{$b:()=>g,XG:()=>u,Yj:()=>h,cE:()=>n,qV:()=>a,wh:()=>r,y9:()=>$});var m=e(57975),E=e(6667),_=e(84097);const f={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bol\
d"},p=60,c=25,O=200,l=10,o=100,a=(d,t)=>t;function n(d){const{FORCE_COLOR:t}=process.env;return t===void 0?d.isTTY===!0&&d.hasColors():!/^(?:0|false)$/.test(t)}function u(d){return d?(t,s)=>(0,m.styleText)(
f[t],s,{validateStream:!1}):a}function r(d,t){return d.map(s=>{const M=(0,E.jQ)((0,_.Cp)(s));return typeof s=="string"?M:t("name"in s?"strong":"quiet",M)}).join("")}function i(d){return d.map(t=>`  ${t}`)}
function g(d,t){const s=d.map(D=>D.map(T=>r(T,a))),M=(s[0]??[]).map((D,T)=>Math.max(...s.map(v=>v[T]?.length??0)));return s.map((D,T)=>{const v=D.map((w,L)=>w.padEnd(M[L]??0)).join("   ");return T===0?
t("quiet",v.trimEnd()):v.trimEnd()})}function h(d,t){switch(d.kind){case"text":return[r(d.text,t)];case"table":return i(g(d.rows,t));case"code":return(0,_.TV)(d,p).map(s=>`${t("quiet","\u2502")} ${s}`);case"\
file":{const s=(0,_.c0)(d);return s.length<=c&&s.every(D=>D.length<=O)?[t("quiet",`${d.title}:`),...i(s)]:[t("quiet",`${d.title}: in the JSON and HTML reports.`)]}case"diff":return i((0,_.TV)(d,p).map(
s=>{const M=(0,_.gG)(s);return M?t(M,s):s}))}}function $({title:d,tone:t,folded:s,items:M},D){const T=M.slice(0,s?l:o),v=T.flatMap((w,L)=>{const S=(w.details?.()??[]).flatMap(C=>h(C,D)),j=S.length>0&&
L<T.length-1?[""]:[];return[...i([r(w.title,D),...i(S)]),...j]});return T.length<M.length&&v.push(D("quiet",`  and ${M.length-T.length} more, which --format html lists`)),[D(t,s?d:D("strong",d)),...v]}}),
12563:((I,P,e)=>{e.d(P,{o:()=>p});var m=e(50110),E=e(39798),_=e(6667),f=e(88519);function p(c,O){const l=(0,E.XG)(O);if(c.type==="notice")return l("warn",(0,_.F0)(c.message));if(c.type==="run-started")
return c.total>1?l("quiet",`Running ${(0,m.U9)(c.total,"case")}`):void 0;const{result:o,done:a,total:n}=c,{mark:u,tone:r,word:i}=f.f[o.status],g=[...r==="good"?[]:[i],...(0,f.PC)(o),(0,f.p0)(o.duration_ms)],
h=l("quiet",`${String(a).padStart(String(n).length)}/${n}`),$=(0,E.wh)([o.case_name],l);return(0,_.pq)(`${l(r,u)} ${h} ${$} ${l("quiet",`(${g.join(", ")})`)}`)}}),6667:((I,P,e)=>{e.d(P,{F0:()=>l,jQ:()=>c,
pq:()=>O});var m=e(59553);const E=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,_=String.raw`\p{Default_Ignorable_Code_Point}`,f=new RegExp(String.raw`^([\t\p{Zs}${_}]*:)(?=${_}*:.*:${_}*:)`,
"gmu"),p=new RegExp(String.raw`(#${_}*#${_}*(?:vso)?)\[`,"gu");function c(o){return o.replace(E,a=>a==="\r"?"\\r":(0,m.Vg)(a))}function O(o){return o.replace(f,"$1\\").replace(p,"$1\\[")}function l(o){
return O(c(o.replaceAll(`\r
`,`
`)))}}),84097:((I,P,e)=>{e.d(P,{Cp:()=>c,TV:()=>g,Xe:()=>l,c0:()=>h,gG:()=>d,m8:()=>n,n8:()=>o,wW:()=>a});var m=e(50110),E=e(6667);const _=2e3,f=200,p=500;function c(t){return typeof t=="string"?O(t,_):
"name"in t?O(t.name,f):O(t.place,p)}function O(t,s){return(0,m.$Q)(t,s).replace(/\r?\n|\t/g," ")}function l(t){return t.flatMap(s=>typeof s!="string"?[{text:c(s),code:!0}]:c(s).split(/`([^`]+)`/).map(
(M,D)=>({text:M,code:D%2===1})))}function o(...t){return{kind:"text",text:t}}function a(t,s){const[M="",...D]=s.trim().split(/\r?\n/),T=D.length>0?[{kind:"code",text:D.join(`
`)}]:[];return[o(...t,M),...T]}function n(t,s,M,D){return{title:(0,m.U9)(t.length,M,D),tone:s,folded:s==="good"||s==="quiet",items:t}}const u=500;function r(t,s){return t.kind==="diff"?0:t.tail?s:Math.
floor(s/2)}function i(t,s){return t.length<=s?t:`\u2026${t.slice(-s).replace(/^[\udc00-\udfff]/,"")}`}function g(t,s){const M=t.text.replace(/\n$/,"").split(t.kind==="code"?/\r?\n/:`
`),D=M.length-s;D>1&&M.splice(s-r(t,s),D,`\u2026 ${D} lines left out`);const T=t.kind==="diff"?[`@@ -${t.from} +${t.to} @@`]:[],v=t.kind==="code"&&t.tail?i:m.$Q;return[...T,...M.map(w=>(0,E.jQ)(v(w,u)))]}
function h({text:t}){return t.trimEnd().split(`
`).map(E.jQ)}const $={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function d(t){return $[t.charAt(0)]}}),88519:((I,P,e)=>{e.d(P,{Ej:()=>O,Fb:()=>f,PC:()=>E,WR:()=>o,f:()=>m,fN:()=>l,p0:()=>c,t2:()=>_,
x8:()=>a});const m={pass:{word:"passed",mark:"\u2713",tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"\
!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};function E({mode:n,reused:u,trials:r}){const i=[];return n==="simulation"&&i.push("simulated"),n==="transcript"&&i.push("recorded transcrip\
t"),u&&i.push("reused answers"),r&&r.total>1&&i.push(`${r.passed} of ${r.total} trials passed, ${r.required} required`),i}function _(n,...u){const r=[...u,...E(n)];return[{name:n.case_name},r.length>0?
` (${r.join(", ")})`:""]}function f(n,u){return[{name:n}," \u203A ",{name:u}]}function p(n,u){return Number(n.toFixed(u))}function c(n){return n<999.5?`${Math.round(n)} ms`:`${p(n/1e3,1)} s`}function O(n){
return n<1e3?`${n} B`:`${p(n/1e3,1)} kB`}function l(n){return String(p(n,3))}function o(n){return`${p(n*100,1)} points`}function a(n,u=String){return n===0?"":`${n>0?"+":"\u2212"}${u(Math.abs(n))}`}}),
73102:((I,P,e)=>{e.d(P,{w$:()=>c});var m=e(88532),E=e(56985),_=e(43759),f=e(94343);const p=m.xI("ZodMiniISODateTime",(r,i)=>{E.Ko.init(r,i),f.zUr.init(r,i)});function c(r){return _.G1(p,r)}const O=null;
function l(r){return core._isoDate(O,r)}const o=null;function a(r){return core._isoTime(o,r)}const n=null;function u(r){return core._isoDuration(n,r)}})};
