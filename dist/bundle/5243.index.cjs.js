"use strict";exports.id=5243,exports.ids=[5243,370],exports.modules={13633:(($,T,t)=>{t.d(T,{B:()=>_,D:()=>u});var M=t(46384),P=t(85810),g=t(27518),v=t(39798),m=t(78552),l=t(86344),i=t(49813),p=t(68445);function u(c,d,n){
const E=r("--format",c.format??"console"),h=(c.report??[]).map(D),o=async(s,a,O)=>s==="json"&&n?n(a):(0,g.B)(s,a,{color:O,reproduce:(0,P.n)(d,a.baseline)}),e=[E,...h.map(({format:s})=>s)],f=async s=>{
for(const{format:a,path:O}of h)_(O,await o(a,s,!1))};return{format:E,withTrend:e.includes("html")||e.includes("markdown"),writeFiles:f,async show(s){return(0,p.y)(await o(E,s,(0,v.cE)(process.stdout))),
await f(s),s.verdict.passed}}}function _(c,d){const n=(0,M.projectPath)(process.cwd(),c);try{(0,l.vK)(n,d)}catch(E){throw new m.eb(`Cannot write ${c}: ${(0,m.bD)(E)}`)}}function r(c,d){return(0,i.ZY)(
c,d,()=>(0,i.HU)(d,g.E))}function D(c){const[,d,n]=/^([^=]+)=(.+)$/s.exec(c)??[];if(!d||!n)throw new m.eb(`--report must be FORMAT=FILE, such as html=report.html, not "${c}".`);return{format:r("The fo\
rmat of --report",d),path:n}}}),68445:(($,T,t)=>{t.d(T,{y:()=>v});var M=t(73024),P=t(78552);const g=1;function v(m){const l=(0,M.fstatSync)(g);if(process.stdout.isTTY||!(l.isFile()||l.isCharacterDevice())){
process.stdout.write(m);return}try{(0,M.writeFileSync)(g,m)}catch(i){throw new P.eb(`Cannot write the output: ${(0,P.bD)(i)}`)}}}),26831:(($,T,t)=>{t.d(T,{N:()=>i,w:()=>l});var M=t(46384),P=t(72932),g=t(
85229),v=t(78552),m=t(10765);function l(u){const _=(0,P.P$)((r,D)=>(0,m.WV)(u,r,D));return(0,M.openProject)({cwd:process.cwd(),env:process.env,config:u.config,overrides:_})}async function i([u,..._],{
url:r,server:D,header:c=[]},{cwd:d,config:n}){const E=u!==void 0||r!==void 0;if(E&&D!==void 0)throw new v.eb("Give either --server, or a command or --url, not both.");if(c.length>0&&r===void 0)throw new v.
eb("--header needs --url.");if(E)return{command:u,args:_,url:r,env:{},headers:Object.fromEntries(c.map(p))};if(D!==void 0)return(0,g.Fm)(D,d,n);if(typeof n.server=="object")return n.server;const[h,...o]=n.
servers;if(h&&o.length===0)return h;throw new v.eb("Say which server: -- COMMAND [ARGS\u2026], --url URL or --server NAME.")}function p(u){const[,_,r]=/^\s*([\w-]+)\s*:\s*(.*?)\s*$/.exec(u)??[];if(_===
void 0||r===void 0)throw new v.eb('--header must be "Name: value", in quotes.');return[_,r]}}),84556:(($,T,t)=>{t.r(T),t.d(T,{serve:()=>d});var M=t(78474),P=t(36558),g=t(58466),v=t(27518),m=t(39798),l=t(
78552),i=t(49813),p=t(99890),u=t(13633),_=t(26831),r=t(84980),D=t(70370);function c(o){return{...o,runInTurn:(0,D.A)(1),writeInTurn:(0,D.A)(1)}}async function d(o,e){const f=await(0,_.w)(e),s=n(f,e);await(0,g.
withHistory)(f,r.R8,async()=>{});const a=(0,p.P)(),O=new AbortController,w=AbortSignal.any([a,O.signal]),R=(0,M.once)(w,"abort"),j=await E(s,f,e,()=>O.abort());try{await Promise.race([R,...e.watch?[h(
s,f,w)]:[]])}finally{O.abort(),await j(),await s.runInTurn(()=>{})}return a.throwIfAborted(),!0}function n(o,e){const{format:f,withTrend:s,writeFiles:a}=(0,u.D)(e,o);return c({project:o.options,format:f,
updateSnapshots:e.updateSnapshots,withTrend:s,isRemote:e.httpPort!==void 0,warn:r.R8,onRun:a})}async function E(o,{variables:e},{httpPort:f,httpHost:s},a){if(f===void 0){if(s!==void 0)throw new l.eb("\
--http-host needs --http-port.");return(await Promise.all([t.e(8343),t.e(8815),t.e(9148),t.e(9952),t.e(818),t.e(3256),t.e(8327)]).then(t.bind(t,28327))).listenOnStdio(o,a)}const{url:O,close:w}=await(await Promise.
all([t.e(8343),t.e(8815),t.e(9148),t.e(9952),t.e(8169),t.e(3256),t.e(1606)]).then(t.bind(t,11606))).listenOnHttp(o,{host:s?.replace(/^\[(.*)\]$/,"$1")||"127.0.0.1",port:(0,i.ZY)("--http-port",f,R=>(0,i.
oA)(R,65535,"a port",0)),apiKey:(0,P.v)(e,["MCP_API_KEY"])});return process.stderr.write(`Listening on ${O}
`),w}async function h(o,e,f){const{evaluateRerun:s,watchProject:a}=await Promise.all([t.e(4432),t.e(1772)]).then(t.bind(t,61772)),{updateSnapshots:O,withTrend:w}=o;await a(e,{signal:f,onEvent:r.Rh,rerun:(R,j)=>o.
runInTurn(()=>(0,g.withHistory)(R,r.R8,I=>s(R,I,{names:j,updateSnapshots:O,withTrend:w,signal:f,onEvent:r.Rh}))),async show(R){process.stderr.write(await(0,v.B)("console",R,{color:(0,m.cE)(process.stderr)})),
await o.onRun(R)}})}}),84980:(($,T,t)=>{t.d(T,{R8:()=>l,Rh:()=>i,cv:()=>m});var M=t(39798),P=t(12563),g=t(6667),v=t(68445);function m(p){(0,v.y)(`${(0,g.F0)(p)}
`)}function l(p){i({type:"notice",message:p})}function i(p){const u=(0,P.o)(p,(0,M.cE)(process.stderr));u!==void 0&&process.stderr.write(`${u}
`)}}),69934:(($,T,t)=>{t.d(T,{Ag:()=>p,Fs:()=>v,_5:()=>l});var M=t(59553),P=t(35723);const g=new Map([["tools/call","tool"],["resources/read","resource"],["prompts/get","prompt"]]);function v(u,_){const r={
tool:new Set,resource:new Set,prompt:new Set},D=new Map;for(const{mode:c,servers:d,steps:n,models:E}of _)if(!(c!=="live"||!d.includes(u.id))){for(const h of n){const e=h.mode==="live"&&h.status!=="ski\
p"&&(h.server??u.id)===u.id?m(h):void 0;e&&(r[e.primitive].add(e.name),h.mime_types&&D.set(e.name,[...D.get(e.name)??[],...h.mime_types]))}for(const h of E?.transcript??[])h.role==="tool"&&!h.call.stubbed&&
r[h.call.primitive??"tool"].add(h.call.name)}return{tools:r.tool,resources:r.resource,prompts:r.prompt,mimeTypes:D}}function m({kind:u,tool:_,input:r}){if(u!=="request"&&u!=="say")return{primitive:u,name:_};
const D=g.get(_),c=(0,M.OW)(r)?r.name??r.uri:void 0;return D&&typeof c=="string"?{primitive:D,name:c}:void 0}function l(u,_){const r={tools:0,tools_covered:0,tool_list_bytes:0,unused:[]},D=new Map(u.map(
({id:c})=>[c,[]]));for(const c of _)for(const d of c.servers)D.get(d)?.push(c);for(const c of u){const{contract:d}=c;if(!d)continue;const n=[d,c.looks?.capable?.contract].flatMap(o=>o?.tools??[]),E=[...new Map(
n.map(o=>[o.name,o])).values()],h=i({...d,tools:E},v(c,D.get(c.id)??[]));r.tools+=E.length,r.tools_covered+=E.length-h.tools.length,r.tool_list_bytes+=p(d),Object.values(h).some(o=>o.length>0)&&r.unused.
push({server:c.id,...h})}return r}function i(u,_){const r=[..._.resources],D=u.resource_templates.map(({uriTemplate:c})=>c);return{tools:u.tools.map(({name:c})=>c).filter(c=>!_.tools.has(c)),resources:[
...u.resources.map(({uri:c})=>c).filter(c=>!_.resources.has(c)),...D.filter(c=>!r.some(d=>(0,P.Z5)(d,c)))],prompts:u.prompts.map(({name:c})=>c).filter(c=>!_.prompts.has(c))}}function p({tools:u}){return u.
length===0?0:Buffer.byteLength(JSON.stringify(u.map(({_meta:_,...r})=>r)))}}),61565:(($,T,t)=>{t.d(T,{$J:()=>M,Tq:()=>P,j6:()=>g});const M={crash:"probe-crash",hang:"probe-hang",invalid:"probe-output-\
schema"};function P(v,m){return(v?.servers??[]).flatMap(({server:l,faults:i})=>i.flatMap(p=>{const u=m[p.rule]??"error";return u==="off"?[]:[{...p,level:u,server:l}]}))}function g(v){return Object.values(
M).includes(v)}}),35723:(($,T,t)=>{t.d(T,{RK:()=>l,Tv:()=>m,Z5:()=>g});const M=/(\{[^{}]*\})/,P=/\{[?&]([^{}]*)\}/g;function g(i,p){if(!i.startsWith(p.split("{",1)[0]??""))return!1;let u=[0];for(const _ of p.
split(M))u=M.test(_)?v(i,u,_.charAt(1)):u.filter(r=>i.startsWith(_,r)).map(r=>r+_.length);return u.includes(i.length)}function v(i,p,u){const _="#./;?&".includes(u)?u:"",r="+#/?&".includes(u),D=new Set(
p),c=[];let d=!1;for(let n=0;n<=i.length;n++)(d||_&&D.has(n))&&c.push(n),d||=D.has(n)&&i.startsWith(_,n),d&&=r||i[n]!=="/";return c}function m(i){return i.replace(P,"").replace(/\{([+#./]?)[\w.%-]+(\*?)\}/g,
"{$1$2}")}function l(i){return[...i.matchAll(P)].flatMap(([,p=""])=>p.split(","))}}),85810:(($,T,t)=>{t.d(T,{e:()=>v,n:()=>g});var M=t(72932),P=t(39201);function g(m,l){const{options:i,settings:p}=m,{
history_dir:u,db:_,setup:r,...D}=i.overrides??{},c=l.state==="found"?l.record:void 0,d=c?.commit&&!c.dirty?{base:c.commit.slice(0,12),setup:i.overrides?.setup}:{baseline:c?.run_id},n={config:i.config,
...D,...d},E=Object.entries(n).flatMap(([h,o])=>{if(h==="probe")return o?"--probe":"--no-probe";const e=h==="fixtures"?p.fixtures:String(o)||"none";return o===void 0?[]:[`--${(0,M.fS)(h)}`,v(e)]});return(0,P.
sD)(m).text(["mcp-eval run",...E].join(" "))}function v(m){return/^[\w./:=,@+-]+$/.test(m)?m:`'${m.replaceAll("'",String.raw`'\''`)}'`}}),15382:(($,T,t)=>{t.d(T,{DI:()=>g,Hp:()=>M,lj:()=>m,sc:()=>v,sf:()=>P,
xS:()=>l});const M=1,P=["pass","fail","error","known_failure","skip"];function g({status:i}){return i==="fail"||i==="error"}function v({passed:i,total_cases:p}){return p===0?null:i/p}function m(i){const{
run_id:p,suite_name:u,fixtures:_,partial:r,commit:D,started_at:c,ended_at:d,total_cases:n,passed:E,failed:h}=i,o=i.cases.filter(g).map(({case_name:e})=>e);return{run_id:p,suite_name:u,fixtures:_,partial:r,
commit:D,started_at:c,ended_at:d,total_cases:n,passed:E,failed:h,failing_cases:o}}function l(i){return i.reduce((p,{folded:u})=>p+(u?.length??1),0)}}),27518:(($,T,t)=>{t.d(T,{B:()=>g,E:()=>P});const M={
console:async()=>(await Promise.all([t.e(5725),t.e(1597),t.e(3173),t.e(4335)]).then(t.bind(t,64335))).renderConsole,json:async()=>(await t.e(3106).then(t.bind(t,63106))).renderJson,markdown:async()=>(await Promise.
all([t.e(5725),t.e(1597),t.e(3173),t.e(8324)]).then(t.bind(t,58324))).renderMarkdown,html:async()=>(await Promise.all([t.e(5725),t.e(1597),t.e(3173),t.e(6030)]).then(t.bind(t,36030))).renderHtml,junit:async()=>(await Promise.
all([t.e(5725),t.e(3489),t.e(1597),t.e(3173),t.e(7954)]).then(t.bind(t,17954))).renderJunit},P=Object.keys(M);async function g(v,m,l={}){return(await M[v]())(m,l)}}),39798:(($,T,t)=>{t.d(T,{$b:()=>n,XG:()=>D,
Yj:()=>E,cE:()=>r,qV:()=>_,wh:()=>c,y9:()=>h});var M=t(57975),P=t(6667),g=t(84097);const v={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},m=60,l=25,i=200,p=10,u=100,_=(o,e)=>e;function r(o){
const{FORCE_COLOR:e}=process.env;return e===void 0?o.isTTY===!0&&o.hasColors():!/^(?:0|false)$/.test(e)}function D(o){return o?(e,f)=>(0,M.styleText)(v[e],f,{validateStream:!1}):_}function c(o,e){return o.
map(f=>{const s=(0,P.jQ)((0,g.Cp)(f));return typeof f=="string"?s:e("name"in f?"strong":"quiet",s)}).join("")}function d(o){return o.map(e=>`  ${e}`)}function n(o,e){const f=o.map(a=>a.map(O=>c(O,_))),
s=(f[0]??[]).map((a,O)=>Math.max(...f.map(w=>w[O]?.length??0)));return f.map((a,O)=>{const w=a.map((R,j)=>R.padEnd(s[j]??0)).join("   ");return O===0?e("quiet",w.trimEnd()):w.trimEnd()})}function E(o,e){
switch(o.kind){case"text":return[c(o.text,e)];case"table":return d(n(o.rows,e));case"code":return(0,g.TV)(o,m).map(f=>`${e("quiet","\u2502")} ${f}`);case"file":{const f=(0,g.c0)(o);return f.length<=l&&
f.every(a=>a.length<=i)?[e("quiet",`${o.title}:`),...d(f)]:[e("quiet",`${o.title}: in the JSON and HTML reports.`)]}case"diff":return d((0,g.TV)(o,m).map(f=>{const s=(0,g.gG)(f);return s?e(s,f):f}))}}
function h({title:o,tone:e,folded:f,items:s},a){const O=s.slice(0,f?p:u),w=O.flatMap((R,j)=>{const I=(R.details?.()??[]).flatMap(C=>E(C,a)),S=I.length>0&&j<O.length-1?[""]:[];return[...d([c(R.title,a),
...d(I)]),...S]});return O.length<s.length&&w.push(a("quiet",`  and ${s.length-O.length} more, which --format html lists`)),[a(e,f?o:a("strong",o)),...w]}}),12563:(($,T,t)=>{t.d(T,{o:()=>m});var M=t(50110),
P=t(39798),g=t(6667),v=t(88519);function m(l,i){const p=(0,P.XG)(i);if(l.type==="notice")return p("warn",(0,g.F0)(l.message));if(l.type==="run-started")return l.total>1?p("quiet",`Running ${(0,M.U9)(l.
total,"case")}`):void 0;const{result:u,done:_,total:r}=l,{mark:D,tone:c,word:d}=v.f[u.status],n=[...c==="good"?[]:[d],...(0,v.PC)(u),(0,v.p0)(u.duration_ms)],E=p("quiet",`${String(_).padStart(String(r).
length)}/${r}`),h=(0,P.wh)([u.case_name],p);return(0,g.pq)(`${p(c,D)} ${E} ${h} ${p("quiet",`(${n.join(", ")})`)}`)}}),6667:(($,T,t)=>{t.d(T,{F0:()=>p,jQ:()=>l,pq:()=>i});var M=t(59553);const P=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
g=String.raw`\p{Default_Ignorable_Code_Point}`,v=new RegExp(String.raw`^([\t\p{Zs}${g}]*:)(?=${g}*:.*:${g}*:)`,"gmu"),m=new RegExp(String.raw`(#${g}*#${g}*(?:vso)?)\[`,"gu");function l(u){return u.replace(
P,_=>_==="\r"?"\\r":(0,M.Vg)(_))}function i(u){return u.replace(v,"$1\\").replace(m,"$1\\[")}function p(u){return i(l(u.replaceAll(`\r
`,`
`)))}}),84097:(($,T,t)=>{t.d(T,{Cp:()=>l,TV:()=>n,Xe:()=>p,c0:()=>E,gG:()=>o,m8:()=>r,n8:()=>u,wW:()=>_});var M=t(50110),P=t(6667);const g=2e3,v=200,m=500;function l(e){return typeof e=="string"?i(e,g):
"name"in e?i(e.name,v):i(e.place,m)}function i(e,f){return(0,M.$Q)(e,f).replace(/\r?\n|\t/g," ")}function p(e){return e.flatMap(f=>typeof f!="string"?[{text:l(f),code:!0}]:l(f).split(/`([^`]+)`/).map(
(s,a)=>({text:s,code:a%2===1})))}function u(...e){return{kind:"text",text:e}}function _(e,f){const[s="",...a]=f.trim().split(/\r?\n/),O=a.length>0?[{kind:"code",text:a.join(`
`)}]:[];return[u(...e,s),...O]}function r(e,f,s,a){return{title:(0,M.U9)(e.length,s,a),tone:f,folded:f==="good"||f==="quiet",items:e}}const D=500;function c(e,f){return e.kind==="diff"?0:e.tail?f:Math.
floor(f/2)}function d(e,f){return e.length<=f?e:`\u2026${e.slice(-f).replace(/^[\udc00-\udfff]/,"")}`}function n(e,f){const s=e.text.replace(/\n$/,"").split(e.kind==="code"?/\r?\n/:`
`),a=s.length-f;a>1&&s.splice(f-c(e,f),a,`\u2026 ${a} lines left out`);const O=e.kind==="diff"?[`@@ -${e.from} +${e.to} @@`]:[],w=e.kind==="code"&&e.tail?d:M.$Q;return[...O,...s.map(R=>(0,P.jQ)(w(R,D)))]}
function E({text:e}){return e.trimEnd().split(`
`).map(P.jQ)}const h={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function o(e){return h[e.charAt(0)]}}),88519:(($,T,t)=>{t.d(T,{Ej:()=>i,Fb:()=>v,PC:()=>P,WR:()=>u,f:()=>M,fN:()=>p,p0:()=>l,t2:()=>g,
x8:()=>_});const M={pass:{word:"passed",mark:"\u2713",tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"\
!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};function P({mode:r,reused:D,trials:c}){const d=[];return r==="simulation"&&d.push("simulated"),r==="transcript"&&d.push("recorded transcrip\
t"),D&&d.push("reused answers"),c&&c.total>1&&d.push(`${c.passed} of ${c.total} trials passed, ${c.required} required`),d}function g(r,...D){const c=[...D,...P(r)];return[{name:r.case_name},c.length>0?
` (${c.join(", ")})`:""]}function v(r,D){return[{name:r}," \u203A ",{name:D}]}function m(r,D){return Number(r.toFixed(D))}function l(r){return r<999.5?`${Math.round(r)} ms`:`${m(r/1e3,1)} s`}function i(r){
return r<1e3?`${r} B`:`${m(r/1e3,1)} kB`}function p(r){return String(m(r,3))}function u(r){return`${m(r*100,1)} points`}function _(r,D=String){return r===0?"":`${r>0?"+":"\u2212"}${D(Math.abs(r))}`}}),
54090:(($,T,t)=>{t.d(T,{$z:()=>P,Oy:()=>g,ph:()=>M});function M(v,m,l){return v.has(m)||v.set(m,l()),v.get(m)}function P(v,m){const l=new Map;for(const i of v)M(l,m(i),()=>[]).push(i);return l}function g(v,m){
let l=0;for(;l<v.length&&v[l]===m[l];)l++;return l}}),99890:(($,T,t)=>{t.d(T,{P:()=>g,j:()=>P});var M=t(48161);class P extends Error{exitCode;constructor(m){super(`Stopped by ${m}`),this.exitCode=128+
M.constants.signals[m]}}function g(){const v=new AbortController;for(const m of["SIGINT","SIGTERM","SIGHUP"])process.on(m,()=>{const l=new P(m);v.signal.aborted&&process.exit(l.exitCode),v.abort(l)});
return v.signal}}),70475:(($,T,t)=>{t.d(T,{An:()=>r,As:()=>D,D0:()=>_,FG:()=>c,W5:()=>u,gk:()=>l});var M=t(69934),P=t(54090),g=t(28139),v=t(59553),m=t(50110);function l(d,n,E,h){return{id:(0,g.s)((0,v.
dj)([d,E])).slice(0,8),rule:d,noun:h,subject:n}}const i=({steps:d},n)=>d.filter(({change:E})=>E===n).map(({step_id:E})=>E),p={regression:{noun:"regression",hits:({cases:d})=>d.filter(({change:n})=>n===
"regression").map(n=>[n.case_name,i(n,"regression")])},breaking:{noun:"breaking change",hits:({contract:d})=>d.filter(({severity:n})=>n==="breaking").flatMap(({subject:n,message:E,folded:h=[E]})=>h.map(
o=>[n,o]))},lint:{noun:"new lint error",hits:({new_lint:d})=>d.filter(({level:n})=>n==="error").map(({subject:n,rule:E})=>[n,E])},removed:{noun:"removed case",hits:({cases:d})=>d.filter(({change:n,base_status:E="\
pass"})=>n==="removed"&&E==="pass").map(({case_name:n})=>[n])},changed:{noun:"changed output",hits:({cases:d})=>d.flatMap(n=>i(n,"changed").map(E=>[n.case_name,E]))},weakened:{noun:"weakened test",hits:({
edits:d})=>d.filter(({weakened:n})=>n).map(({case_name:n,message:E})=>[n??"the gate's settings",E])}},u={regression:"behaviour regression",changed:"behaviour change"};function _(d,n){const E=new Set(d.
includes("removed")?p.removed.hits(n).map(([h])=>h):[]);return[...new Set(d)].flatMap(h=>[...p[h].hits(n).filter(([o])=>h!=="weakened"||!E.has(o)).map(o=>l(h,o[0],o,p[h].noun)),...(n.behaviour??[]).filter(
({severity:o})=>o===h).map(({subject:o,message:e,severity:f})=>l(h,o,[o,e],u[f]))])}function r(d,n,E){const h=E?.uncompared??[];if(n?.state!=="missing"&&h.length===0)return[];const o=n?.state==="missi\
ng"?`there is no baseline: ${n.cause}`:`the baseline has no contract of ${(0,m.XT)(h)}, which did not start there. Give a setup that builds the base, or accept the change unseen`,e=d.servers.map(({contract:f})=>f?.
tools.map(({name:s,inputSchema:a,outputSchema:O})=>[s,a,O]));return[l("baseline",o,e)]}function D({servers:d},{tool_list_budget:n}){return n===void 0?[]:d.flatMap(({id:E,contract:h})=>{const o=h?(0,M.
Ag)(h):0,e=`the tool list of ${E} takes ${o} bytes, over the budget of ${n}`;return o>n?[l("budget",e,[E,o])]:[]})}function c(d){return[...(0,P.$z)(d,({noun:n,id:E})=>n??E).values()].flatMap(n=>n.slice(
0,1).map(({rule:E,noun:h,subject:o})=>{const e=(0,m.XT)([...new Set(n.map(f=>f.subject))]);return{rule:E,message:h?`${(0,m.U9)(n.length,h)} (${e})`:o}}))}}),53698:(($,T,t)=>{t.d(T,{A6:()=>r,Au:()=>m,K6:()=>c,
Mr:()=>l});var M=t(15382),P=t(50110),g=t(70475);const v="to be restored, or accepted with the label mcp-eval:accept or --fail-on";function m(s){const{record:a,settings:O,stricter:w=O,history:R=[],baseline:j,
comparison:I,waivedBy:S,covered:C}=s,{min_pass_rate:B}=w;if(!a)return l("there is no run to judge",B);const W=c(a,R),K=p(a,W,O),L=p(a,W,w),x=j?.state==="missing"&&!a.configured?.overridden.includes("f\
ail_on"),H=w.fail_on.length>0||x,N=[...I?(0,g.D0)(w.fail_on,I):[],...H?(0,g.An)(a,j,I):[],...(0,g.As)(a,w),...(_(a)?[]:u(a)).map(({rule:A,message:y})=>(0,g.gk)(A,y,A)),...(K.reasons.length>0?[]:L.reasons).
map(({rule:A,message:y})=>(0,g.gk)(A,`${y}, by the base's settings`,(0,M.lj)(a).failing_cases))],G=C&&new Set(C),b=({id:A})=>!!S&&(G?.has(A)??!0),U=N.filter(b),F=[...(0,g.FG)(N.filter(A=>!b(A))).map((A,y,z)=>S?
y<z.length-1?A:i(A,`new since ${S} was given: remove it and add it again`):A.rule==="weakened"?i(A,v):A),...e(j),...f(a),..._(a)?u(a):[],...K.reasons,...s.isCi?D(a):[]];return{passed:F.length===0,reasons:F,
waived:S&&U.length>0?{by:S,reasons:(0,g.FG)(U),findings:U.map(({id:A})=>A)}:void 0,pass_rate:L.rate,min_pass_rate:B,runs:L.runs}}function l(s,a){return{passed:!1,reasons:[{rule:"no_run",message:s}],pass_rate:null,
min_pass_rate:a,runs:0}}function i({rule:s,message:a},O){return{rule:s,message:a.replace(/\.?(?=\n|$)/,()=>`, ${O}`)}}function p(s,a,{min_pass_rate:O,lookback_runs:w}){const R=[s,...a].slice(0,w),j={passed:n(
R,"passed"),total_cases:n(R,"total_cases")},I=h(s,O);return I.length===0&&E(j,O)&&I.push(o(j,R.length,O)),{reasons:I,rate:(0,M.sc)(j),runs:R.length}}function u({probes:s}){return s?.unavailable?.fails?
[{rule:"probes",message:`the probes could not run: ${s.unavailable.reason}`}]:[]}function _({configured:s}){return!s||s.probe||s.overridden.includes("probe")}function r({cases:s,probes:a}){return!!a?.
tools||s.some(({mode:O,status:w})=>O==="live"&&w!=="skip")}function D(s){const a=s.cases.filter(({status:R})=>R!=="skip");if(s.shard||a.length===0||r(s))return[];const O=s.cases.some(({mode:R})=>R==="\
live");return!O&&a.every(({mode:R,simulation_asked:j})=>R==="transcript"||j)?[]:[{rule:"untested",message:O?"every case that has a server was skipped. Give one of them what it needs":"no case has a se\
rver. Give them one, or ask for simulation with `server: simulated`"}]}function c(s,a){return a.filter(O=>O.run_id!==s.run_id&&d(O,s))}function d(s,a){return s.suite_name===a.suite_name&&s.fixtures===
a.fixtures&&s.partial===a.partial}const n=(s,a)=>s.reduce((O,w)=>O+w[a],0),E=(s,a)=>((0,M.sc)(s)??1)<a;function h(s,a){const{failed:O,total_cases:w,shard:R,cases:j,probes:I}=s;if(j.length===0&&(I?.tools||
I?.unavailable?.fails))return[];if(I?.reached&&j.every(({status:C})=>C==="skip"))return[];if(w===0&&!R)return[{rule:"no_run",message:`no case was judged: ${j.length>0?"all were skipped or are known fa\
ilures":I?.unavailable?.reason??"there is none"}`}];if(!E(s,a))return[];const S=`pass rate ${(0,P.KN)((0,M.sc)(s)??0)}, needs ${(0,P.KN)(a)}`;return[{rule:"pass_rate",message:`${O} of ${(0,P.U9)(w,"ca\
se")} failed (${S})`}]}function o(s,a,O){return{rule:"lookback",message:`the pass rate over the last ${a} runs is ${(0,P.KN)((0,M.sc)(s)??0)}, needs ${(0,P.KN)(O)}`}}function e(s){return s?.state==="u\
nreadable"?[{rule:"baseline",message:`the baseline could not be read: ${s.cause}`}]:[]}function f({servers:s}){const[a,...O]=s.filter(({error:R})=>R!==void 0);return a?[{rule:"server",message:`${`${a.
name??`the ${a.id}`}${O.length>0?` and ${(0,P.U9)(O.length,"other server")}`:""}`} could not be tested: ${a.error}`}]:[]}}),70370:(($,T,t)=>{t.d(T,{A:()=>g});class M{value;next;constructor(i){this.value=
i}}class P{#t;#e;#n;constructor(){this.clear()}enqueue(i){const p=new M(i);this.#t?(this.#e.next=p,this.#e=p):(this.#t=p,this.#e=p),this.#n++}dequeue(){const i=this.#t;if(i)return this.#t=this.#t.next,
this.#n--,this.#t||(this.#e=void 0),i.value}peek(){if(this.#t)return this.#t.value}clear(){this.#t=void 0,this.#e=void 0,this.#n=0}get size(){return this.#n}*[Symbol.iterator](){let i=this.#t;for(;i;)
yield i.value,i=i.next}*drain(){for(;this.#t;)yield this.dequeue()}}function g(l){let i=!1;if(typeof l=="object"&&({concurrency:l,rejectOnClear:i=!1}=l),m(l),typeof i!="boolean")throw new TypeError("E\
xpected `rejectOnClear` to be a boolean");const p=new P;let u=0;const _=()=>{u<l&&p.size>0&&(u++,p.dequeue().run())},r=()=>{u--,_()},D=async(n,E,h)=>{const o=(async()=>n(...h))();E(o);try{await o}catch{}
r()},c=(n,E,h,o)=>{const e={reject:h};new Promise(f=>{e.run=f,p.enqueue(e)}).then(D.bind(void 0,n,E,o)),u<l&&_()},d=(n,...E)=>new Promise((h,o)=>{c(n,h,o,E)});return Object.defineProperties(d,{activeCount:{
get:()=>u},pendingCount:{get:()=>p.size},clearQueue:{value(){if(!i){p.clear();return}const n=AbortSignal.abort().reason;for(;p.size>0;)p.dequeue().reject(n)}},concurrency:{get:()=>l,set(n){m(n),l=n,queueMicrotask(
()=>{for(;u<l&&p.size>0;)_()})}},map:{async value(n,E){const h=[];try{Array.from(n,(o,e)=>{const f=d(E,o,e);return h.push(f),f})}catch(o){for(const e of h)e.catch(()=>{});throw o}return Promise.all(h)}}}),
d}function v(l,i){const p=g(i),u=(..._)=>p(()=>l(..._));return Object.defineProperty(u,"clearQueue",{value:p.clearQueue}),u}function m(l){if(!((Number.isInteger(l)||l===Number.POSITIVE_INFINITY)&&l>0))
throw new TypeError("Expected `concurrency` to be a number from 1 and up")}})};
