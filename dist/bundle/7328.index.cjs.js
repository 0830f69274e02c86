"use strict";exports.id=7328,exports.ids=[7328,6315],exports.modules={13633:(($,T,t)=>{t.d(T,{B:()=>v,D:()=>f});var l=t(46384),O=t(85810),p=t(27518),M=t(39798),h=t(78552),r=t(86344),u=t(49813),o=t(68445);function f(e,i,d){
const P=n("--format",e.format??"console"),D=(e.report??[]).map(m),c=async(E,y,I)=>E==="json"&&d?d(y):(0,p.B)(E,y,{color:I,reproduce:(0,O.n)(i,y.baseline)}),s=[P,...D.map(({format:E})=>E)],a=async E=>{
for(const{format:y,path:I}of D)v(I,await c(y,E,!1))};return{format:P,withTrend:s.includes("html")||s.includes("markdown"),writeFiles:a,async show(E){return(0,o.y)(await c(P,E,(0,M.cE)(process.stdout))),
await a(E),E.verdict.passed}}}function v(e,i){const d=(0,l.projectPath)(process.cwd(),e);try{(0,r.vK)(d,i)}catch(P){throw new h.eb(`Cannot write ${e}: ${(0,h.bD)(P)}`)}}function n(e,i){return(0,u.ZY)(
e,i,()=>(0,u.HU)(i,p.E))}function m(e){const[,i,d]=/^([^=]+)=(.+)$/s.exec(e)??[];if(!i||!d)throw new h.eb(`--report must be FORMAT=FILE, such as html=report.html, not "${e}".`);return{format:n("The fo\
rmat of --report",i),path:d}}}),68445:(($,T,t)=>{t.d(T,{y:()=>M});var l=t(73024),O=t(78552);const p=1;function M(h){const r=(0,l.fstatSync)(p);if(process.stdout.isTTY||!(r.isFile()||r.isCharacterDevice())){
process.stdout.write(h);return}try{(0,l.writeFileSync)(p,h)}catch(u){throw new O.eb(`Cannot write the output: ${(0,O.bD)(u)}`)}}}),26831:(($,T,t)=>{t.d(T,{N:()=>u,w:()=>r});var l=t(46384),O=t(72932),p=t(
85229),M=t(78552),h=t(10765);function r(f){const v=(0,O.P$)((n,m)=>(0,h.WV)(f,n,m));return(0,l.openProject)({cwd:process.cwd(),env:process.env,config:f.config,overrides:v})}async function u([f,...v],{
url:n,server:m,header:e=[]},{cwd:i,config:d}){const P=f!==void 0||n!==void 0;if(P&&m!==void 0)throw new M.eb("Give either --server, or a command or --url, not both.");if(e.length>0&&n===void 0)throw new M.
eb("--header needs --url.");if(P)return{command:f,args:v,url:n,env:{},headers:Object.fromEntries(e.map(o))};if(m!==void 0)return(0,p.Fm)(m,i,d);if(typeof d.server=="object")return d.server;const[D,...c]=d.
servers;if(D&&c.length===0)return D;throw new M.eb("Say which server: -- COMMAND [ARGS\u2026], --url URL or --server NAME.")}function o(f){const[,v,n]=/^\s*([\w-]+)\s*:\s*(.*?)\s*$/.exec(f)??[];if(v===
void 0||n===void 0)throw new M.eb('--header must be "Name: value", in quotes.');return[v,n]}}),84556:(($,T,t)=>{t.r(T),t.d(T,{serve:()=>i});var l=t(78474),O=t(36558),p=t(58466),M=t(27518),h=t(39798),r=t(
78552),u=t(49813),o=t(99890),f=t(13633),v=t(26831),n=t(84980),m=t(70370);function e(c){return{...c,runInTurn:(0,m.A)(1),writeInTurn:(0,m.A)(1)}}async function i(c,s){const a=await(0,v.w)(s),E=d(a,s);await(0,p.
withHistory)(a,n.R8,async()=>{});const y=(0,o.P)(),I=new AbortController,R=AbortSignal.any([y,I.signal]),A=(0,l.once)(R,"abort"),j=await P(E,a,s,()=>I.abort());try{await Promise.race([A,...s.watch?[D(
E,a,R)]:[]])}finally{I.abort(),await j(),await E.runInTurn(()=>{})}return y.throwIfAborted(),!0}function d(c,s){const{format:a,withTrend:E,writeFiles:y}=(0,f.D)(s,c);return e({project:c.options,format:a,
updateSnapshots:s.updateSnapshots,withTrend:E,isRemote:s.httpPort!==void 0,warn:n.R8,onRun:y})}async function P(c,{variables:s},{httpPort:a,httpHost:E},y){if(a===void 0){if(E!==void 0)throw new r.eb("\
--http-host needs --http-port.");return(await Promise.all([t.e(8343),t.e(8815),t.e(9148),t.e(9952),t.e(818),t.e(3256),t.e(8327)]).then(t.bind(t,28327))).listenOnStdio(c,y)}const{url:I,close:R}=await(await Promise.
all([t.e(8343),t.e(8815),t.e(9148),t.e(9952),t.e(8169),t.e(3256),t.e(1606)]).then(t.bind(t,11606))).listenOnHttp(c,{host:E?.replace(/^\[(.*)\]$/,"$1")||"127.0.0.1",port:(0,u.ZY)("--http-port",a,A=>(0,u.
oA)(A,65535,"a port",0)),apiKey:(0,O.v)(s,["MCP_API_KEY"])});return process.stderr.write(`Listening on ${I}
`),R}async function D(c,s,a){const{evaluateRerun:E,watchProject:y}=await Promise.all([t.e(4432),t.e(1772)]).then(t.bind(t,61772)),{updateSnapshots:I,withTrend:R}=c;await y(s,{signal:a,onEvent:n.Rh,rerun:(A,j)=>c.
runInTurn(()=>(0,p.withHistory)(A,n.R8,S=>E(A,S,{names:j,updateSnapshots:I,withTrend:R,signal:a,onEvent:n.Rh}))),async show(A){process.stderr.write(await(0,M.B)("console",A,{color:(0,h.cE)(process.stderr)})),
await c.onRun(A)}})}}),84980:(($,T,t)=>{t.d(T,{R8:()=>r,Rh:()=>u,cv:()=>h});var l=t(39798),O=t(12563),p=t(6667),M=t(68445);function h(o){(0,M.y)(`${(0,p.F0)(o)}
`)}function r(o){u({type:"notice",message:o})}function u(o){const f=(0,O.o)(o,(0,l.cE)(process.stderr));f!==void 0&&process.stderr.write(`${f}
`)}}),52396:(($,T,t)=>{t.d(T,{S_:()=>r,cK:()=>M,pg:()=>u,sy:()=>h});var l=t(78552),O=t(59553);const p=({_meta:o})=>(0,O.D7)(o?.ui);function M(o){const f={"MCP Apps":p(o).resourceUri??o._meta?.["ui/res\
ourceUri"],"Apps SDK":o._meta?.["openai/outputTemplate"]};return new Map(Object.entries(f).flatMap(([v,n])=>typeof n=="string"?[[v,n]]:[]))}function h({tools:o}){return[...new Set(o.flatMap(f=>[...M(f).
values()]))]}function r(o,f){const{visibility:v}=p(f);return o==="model"&&f._meta?.["openai/visibility"]==="private"?!1:!Array.isArray(v)||v.includes(o)}function u(o,f){const v=async n=>{const{contents:m}=await f(
n),[e]=(0,O.Of)(m);if(!(0,O.OW)(e))return{uri:n,error:"it has no contents"};const{mimeType:i,_meta:d}=e;return{uri:n,...typeof i=="string"&&{mimeType:i},...(0,O.OW)(d)&&{_meta:d}}};return Promise.all(
h(o).map(n=>v(n).catch(m=>({uri:n,error:(0,l.bD)(m)}))))}}),96639:(($,T,t)=>{t.d(T,{$z:()=>M,Po:()=>o,V2:()=>h,zO:()=>u});var l=t(67637),O=t(54090),p=t(28139);const M=n=>(0,p.s)(n).slice(0,2),h=n=>n===
"enum"||n==="const",r=n=>n.slice(-2).join(`
`);function u(n,m,e=[]){if(typeof n=="string")return m(n,e);if(Array.isArray(n))return n.map(d=>u(d,m,e));if(typeof n!="object"||n===null)return n;const i=Object.entries(n).map(([d,P])=>[d,u(P,m,[...e,
d])]);return Object.fromEntries(i)}function o(n,m){const[e,i]=[v(n),v(m)];return[f(n,e,i,m.hidden_values),f(m,i,e,n.hidden_values)]}function f(n,m,e,i){const d=new Map;for(const[P,D]of e){const c=h(P.
split(`
`).at(-1))?i:void 0,s=[...D].filter(E=>E.includes(l.RG)),a=s.length>0?[...m.get(P)??[]].filter(E=>!D.has(E)):[];for(const E of s.filter(y=>!m.get(P)?.has(y))){const y=c?a.filter(I=>c.includes(M(I))&&(0,l.
er)(I,E,l.vE)===E):a.filter(I=>(0,l.er)(I,E)===E).slice(0,1);for(const I of y)d.set(`${P}
${I}`,E)}}return d.size===0?n:u(n,(P,D)=>d.get(`${r(D)}
${P}`)??P)}function v(n){const m=new Map,e=[[n,[]]];for(const[i,d]of e)if(typeof i=="string"&&(0,O.ph)(m,r(d),()=>new Set).add(i),!(typeof i!="object"||i===null))for(const[P,D]of Object.entries(i))e.push(
[D,Array.isArray(i)?d:[...d.slice(-1),P]]);return m}}),96395:(($,T,t)=>{t.d(T,{Y4:()=>f,gr:()=>n,mt:()=>m});var l=t(73024),O=t(48161),p=t(76760),M=t(80826),h=t(28139);const r=e=>(0,h.s)(e).slice(0,8),
u="any";function o({cwd:e,folder:i}){const d=(0,p.join)((0,O.tmpdir)(),`mcp-eval-unfinished-${r(`${process.getuid?.()} ${e}`)}`);return i?[(0,p.resolve)(e,i),d]:[d]}function f(e){const{suiteName:i,fixtures:d}=e,
P=`${(0,M.s)(Date.now())}_${r(i)}-${d?r(d):u}.unfinished`;for(const D of o(e))try{(0,l.mkdirSync)(D,{recursive:!0}),(0,l.writeFileSync)((0,p.join)(D,P),"");return}catch{}}function v(e){const i=e.fixtures?
`${r(e.fixtures)}|${u}`:"\\w+",d=new RegExp(`^(.+Z)_${r(e.suiteName)}-(?:${i})\\.unfinished$`);return o(e).flatMap(P=>((0,l.existsSync)(`${P}/.`)?(0,l.readdirSync)(P):[]).flatMap(D=>{const c=d.exec(D)?.[1];
return c?[{path:(0,p.join)(P,D),time:c}]:[]}))}function n(e,i){for(const{path:P,time:D}of v(e))D<=(0,M.s)(i)&&(0,l.rmSync)(P,{force:!0});const d=o(e).at(-1)??"";(0,l.existsSync)(d)&&(0,l.readdirSync)(
d).length===0&&(0,l.rmSync)(d,{recursive:!0,force:!0})}function m(e,i){return v(e).some(({time:d})=>d>(0,M.s)(i))}}),58466:(($,T,t)=>{t.r(T),t.d(T,{attemptName:()=>y,attemptOf:()=>I,beginIn:()=>a,createHistoryFolders:()=>s,
newestIn:()=>R,withHistory:()=>c});var l=t(73024),O=t(76760),p=t(76132),M=t(86344),h=t(80826),r=t(92049);const u=".partial.json";function o(j,S,w){const g=(0,O.join)(j,S),K=()=>((0,l.existsSync)(g)?(0,l.
readdirSync)(g):[]).filter(L=>L.endsWith(".json")).sort().reverse(),N=L=>(0,r.q)((0,O.join)(g,L),()=>f((0,O.join)(g,L)),w);return{async save(L){(0,M.jH)(j,S),(0,M.vK)((0,O.join)(g,`${(0,h.s)(L.ended_at)}\
_${L.run_id}${L.partial?u:".json"}`),JSON.stringify(L));const U=K().filter(W=>W.endsWith(u)===L.partial).slice(r.u);for(const W of U)await N(W)&&(0,l.rmSync)((0,O.join)(g,W),{force:!0})},async find(L){
const U=K().find(W=>W.includes(`_${L}`));return U===void 0?void 0:N(U)},async*newestFirst(){for(const L of K()){const U=await N(L);U&&(yield U)}},close(){}}}function f(j){try{return(0,l.readFileSync)(
j,"utf8")}catch(S){if(S.code==="ENOENT")return;throw S}}var v=t(15382),n=t(87860),m=t(78552),e=t(53698),i=t(96395),d=t(46384),P=t(99035);const D=4;async function c(j,S,w){const{cwd:g,settings:K}=j,N=(0,p.
j)(S),L=(0,O.resolve)(g,K.history_dir),U=o(L,"bases",N),W=K.db?(await t.e(2930).then(t.bind(t,62930))).openSqliteStore((0,O.resolve)(g,K.db),g,N):o(L,"runs",N),F={bases:U,async save(C,x=C.started_at){
try{await W.save(C),(0,i.gr)(I(j,C.shard?E:C.suite_name),x)}catch(B){S(`The run could not be stored: ${(0,m.bD)(B)}`)}},find:async C=>C.length<D?void 0:await W.find(C)??U.find(C),async load(C){const x=(0,O.
resolve)(g,(0,d.projectPath)(g,C));if((0,l.existsSync)(x)&&(0,l.statSync)(x).isFile())return A(x,C);const B=await F.find(C);if(B)return B;throw new m.eb(`"${C}" is neither a record's path nor the id o\
f a run in ${K.db??K.history_dir}.`)},newest:(C=()=>!0)=>R(W,C),async before(C,x){const B=[];if(x<1)return B;for await(const _ of W.newestFirst())if(_.ended_at<=C.ended_at&&B.push(...(0,e.K6)(C,[_]).map(
v.lj)),B.length===x)break;return B}};return w(F).finally(W.close)}function s({cwd:j,settings:S},w=["runs"]){if(!S.db)for(const g of w)(0,M.jH)((0,O.resolve)(j,S.history_dir),g)}function a(j,S){try{s(j)}catch{}
(0,i.Y4)(I(j,S))}const E="a shard";function y(j={}){return j.shard?E:(0,n.G)({...j,shard:void 0})||P.HO}function I({cwd:j,settings:S},w){const g=S.db?void 0:S.history_dir;return{cwd:j,folder:g,suiteName:w,
fixtures:S.fixtures}}async function R(j,S){for await(const w of j.newestFirst())if(S(w))return w}async function A(j,S){const{parseRecord:w}=await t.e(1760).then(t.bind(t,61760));try{return w(new TextDecoder().
decode((0,l.readFileSync)(j)))}catch(g){throw new m.eb(`Cannot read ${S}: ${(0,m.bD)(g)}`)}}}),85810:(($,T,t)=>{t.d(T,{e:()=>M,n:()=>p});var l=t(72932),O=t(39201);function p(h,r){const{options:u,settings:o}=h,
{history_dir:f,db:v,setup:n,...m}=u.overrides??{},e=r.state==="found"?r.record:void 0,i=e?.commit&&!e.dirty?{base:e.commit.slice(0,12),setup:u.overrides?.setup}:{baseline:e?.run_id},d={config:u.config,
...m,...i},P=Object.entries(d).flatMap(([D,c])=>{if(D==="probe")return c?"--probe":"--no-probe";const s=D==="fixtures"?o.fixtures:String(c)||"none";return c===void 0?[]:[`--${(0,l.fS)(D)}`,M(s)]});return(0,O.
s)(h).text(["mcp-eval run",...P].join(" "))}function M(h){return/^[\w./:=,@+-]+$/.test(h)?h:`'${h.replaceAll("'",String.raw`'\''`)}'`}}),92049:(($,T,t)=>{t.d(T,{q:()=>p,u:()=>O});var l=t(78552);const O=200;
async function p(M,h,r){const{parseRecord:u}=await t.e(1760).then(t.bind(t,61760));try{const o=h();return o===void 0?void 0:u(o)}catch(o){r(`Skipped the stored run ${M}: ${(0,l.bD)(o)}`);return}}}),27518:(($,T,t)=>{
t.d(T,{B:()=>p,E:()=>O});const l={console:async()=>(await Promise.all([t.e(5725),t.e(3698),t.e(3173),t.e(4335)]).then(t.bind(t,64335))).renderConsole,json:async()=>(await t.e(3106).then(t.bind(t,63106))).
renderJson,markdown:async()=>(await Promise.all([t.e(5725),t.e(3698),t.e(3173),t.e(8324)]).then(t.bind(t,58324))).renderMarkdown,html:async()=>(await Promise.all([t.e(5725),t.e(3698),t.e(3173),t.e(6030)]).
then(t.bind(t,36030))).renderHtml,junit:async()=>(await Promise.all([t.e(5725),t.e(3489),t.e(3698),t.e(3173),t.e(7954)]).then(t.bind(t,17954))).renderJunit},O=Object.keys(l);async function p(M,h,r={}){
return(await l[M]())(h,r)}}),39798:(($,T,t)=>{t.d(T,{$b:()=>d,XG:()=>m,Yj:()=>P,cE:()=>n,qV:()=>v,wh:()=>e,y9:()=>D});var l=t(57975),O=t(6667),p=t(84097);const M={good:"green",bad:"red",warn:"yellow",
quiet:"dim",strong:"bold"},h=60,r=25,u=200,o=10,f=100,v=(c,s)=>s;function n(c){const{FORCE_COLOR:s}=process.env;return s===void 0?c.isTTY===!0&&c.hasColors():!/^(?:0|false)$/.test(s)}function m(c){return c?
(s,a)=>(0,l.styleText)(M[s],a,{validateStream:!1}):v}function e(c,s){return c.map(a=>{const E=(0,O.jQ)((0,p.Cp)(a));return typeof a=="string"?E:s("name"in a?"strong":"quiet",E)}).join("")}function i(c){
return c.map(s=>`  ${s}`)}function d(c,s){const a=c.map(y=>y.map(I=>e(I,v))),E=(a[0]??[]).map((y,I)=>Math.max(...a.map(R=>R[I]?.length??0)));return a.map((y,I)=>{const R=y.map((A,j)=>A.padEnd(E[j]??0)).
join("   ");return I===0?s("quiet",R.trimEnd()):R.trimEnd()})}function P(c,s){switch(c.kind){case"text":return[e(c.text,s)];case"table":return i(d(c.rows,s));case"code":return(0,p.TV)(c,h).map(a=>`${s(
"quiet","\u2502")} ${a}`);case"file":{const a=(0,p.c0)(c);return a.length<=r&&a.every(y=>y.length<=u)?[s("quiet",`${c.title}:`),...i(a)]:[s("quiet",`${c.title}: in the JSON and HTML reports.`)]}case"d\
iff":return i((0,p.TV)(c,h).map(a=>{const E=(0,p.gG)(a);return E?s(E,a):a}))}}function D({title:c,tone:s,folded:a,items:E},y){const I=E.slice(0,a?o:f),R=I.flatMap((A,j)=>{const S=(A.details?.()??[]).flatMap(
g=>P(g,y)),w=S.length>0&&j<I.length-1?[""]:[];return[...i([e(A.title,y),...i(S)]),...w]});return I.length<E.length&&R.push(y("quiet",`  and ${E.length-I.length} more, which --format html lists`)),[y(s,
a?c:y("strong",c)),...R]}}),12563:(($,T,t)=>{t.d(T,{o:()=>h});var l=t(50110),O=t(39798),p=t(6667),M=t(88519);function h(r,u){const o=(0,O.XG)(u);if(r.type==="notice")return o("warn",(0,p.F0)(r.message));
if(r.type==="run-started")return r.total>1?o("quiet",`Running ${(0,l.U9)(r.total,"case")}`):void 0;const{result:f,done:v,total:n}=r,{mark:m,tone:e,word:i}=M.f[f.status],d=[...e==="good"?[]:[i],...(0,M.
PC)(f),(0,M.p0)(f.duration_ms)],P=o("quiet",`${String(v).padStart(String(n).length)}/${n}`),D=(0,O.wh)([f.case_name],o);return(0,p.pq)(`${o(e,m)} ${P} ${D} ${o("quiet",`(${d.join(", ")})`)}`)}}),6667:(($,T,t)=>{
t.d(T,{F0:()=>o,jQ:()=>r,pq:()=>u});var l=t(59553);const O=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,p=String.raw`\p{Default_Ignorable_Code_Point}`,M=new RegExp(String.
raw`^([\t\p{Zs}${p}]*:)(?=${p}*:.*:${p}*:)`,"gmu"),h=new RegExp(String.raw`(#${p}*#${p}*(?:vso)?)\[`,"gu");function r(f){return f.replace(O,v=>v==="\r"?"\\r":(0,l.Vg)(v))}function u(f){return f.replace(
M,"$1\\").replace(h,"$1\\[")}function o(f){return u(r(f.replaceAll(`\r
`,`
`)))}}),84097:(($,T,t)=>{t.d(T,{Cp:()=>r,TV:()=>d,Xe:()=>o,c0:()=>P,gG:()=>c,m8:()=>n,n8:()=>f,wW:()=>v});var l=t(50110),O=t(6667);const p=2e3,M=200,h=500;function r(s){return typeof s=="string"?u(s,p):
"name"in s?u(s.name,M):u(s.place,h)}function u(s,a){return(0,l.$Q)(s,a).replace(/\r?\n|\t/g," ")}function o(s){return s.flatMap(a=>typeof a!="string"?[{text:r(a),code:!0}]:r(a).split(/`([^`]+)`/).map(
(E,y)=>({text:E,code:y%2===1})))}function f(...s){return{kind:"text",text:s}}function v(s,a){const[E="",...y]=a.trim().split(/\r?\n/),I=y.length>0?[{kind:"code",text:y.join(`
`)}]:[];return[f(...s,E),...I]}function n(s,a,E,y){return{title:(0,l.U9)(s.length,E,y),tone:a,folded:a==="good"||a==="quiet",items:s}}const m=500;function e(s,a){return s.kind==="diff"?0:s.tail?a:Math.
floor(a/2)}function i(s,a){return s.length<=a?s:`\u2026${s.slice(-a).replace(/^[\udc00-\udfff]/,"")}`}function d(s,a){const E=s.text.replace(/\n$/,"").split(s.kind==="code"?/\r?\n/:`
`),y=E.length-a;y>1&&E.splice(a-e(s,a),y,`\u2026 ${y} lines left out`);const I=s.kind==="diff"?[`@@ -${s.from} +${s.to} @@`]:[],R=s.kind==="code"&&s.tail?i:l.$Q;return[...I,...E.map(A=>(0,O.jQ)(R(A,m)))]}
function P({text:s}){return s.trimEnd().split(`
`).map(O.jQ)}const D={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function c(s){return D[s.charAt(0)]}}),88519:(($,T,t)=>{t.d(T,{Ej:()=>u,Fb:()=>M,PC:()=>O,WR:()=>f,f:()=>l,fN:()=>o,p0:()=>r,t2:()=>p,
x8:()=>v});const l={pass:{word:"passed",mark:"\u2713",tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"\
!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};function O({mode:n,reused:m,trials:e}){const i=[];return n==="simulation"&&i.push("simulated"),n==="transcript"&&i.push("recorded transcrip\
t"),m&&i.push("reused answers"),e&&e.total>1&&i.push(`${e.passed} of ${e.total} trials passed, ${e.required} required`),i}function p(n,...m){const e=[...m,...O(n)];return[{name:n.case_name},e.length>0?
` (${e.join(", ")})`:""]}function M(n,m){return[{name:n}," \u203A ",{name:m}]}function h(n,m){return Number(n.toFixed(m))}function r(n){return n<999.5?`${Math.round(n)} ms`:`${h(n/1e3,1)} s`}function u(n){
return n<1e3?`${n} B`:`${h(n/1e3,1)} kB`}function o(n){return String(h(n,3))}function f(n){return`${h(n*100,1)} points`}function v(n,m=String){return n===0?"":`${n>0?"+":"\u2212"}${m(Math.abs(n))}`}}),
99890:(($,T,t)=>{t.d(T,{P:()=>p,j:()=>O});var l=t(48161);class O extends Error{exitCode;constructor(h){super(`Stopped by ${h}`),this.exitCode=128+l.constants.signals[h]}}function p(){const M=new AbortController;
for(const h of["SIGINT","SIGTERM","SIGHUP"])process.on(h,()=>{const r=new O(h);M.signal.aborted&&process.exit(r.exitCode),M.abort(r)});return M.signal}}),70370:(($,T,t)=>{t.d(T,{A:()=>p});class l{value;next;constructor(u){
this.value=u}}class O{#t;#n;#e;constructor(){this.clear()}enqueue(u){const o=new l(u);this.#t?(this.#n.next=o,this.#n=o):(this.#t=o,this.#n=o),this.#e++}dequeue(){const u=this.#t;if(u)return this.#t=this.#t.
next,this.#e--,this.#t||(this.#n=void 0),u.value}peek(){if(this.#t)return this.#t.value}clear(){this.#t=void 0,this.#n=void 0,this.#e=0}get size(){return this.#e}*[Symbol.iterator](){let u=this.#t;for(;u;)
yield u.value,u=u.next}*drain(){for(;this.#t;)yield this.dequeue()}}function p(r){let u=!1;if(typeof r=="object"&&({concurrency:r,rejectOnClear:u=!1}=r),h(r),typeof u!="boolean")throw new TypeError("E\
xpected `rejectOnClear` to be a boolean");const o=new O;let f=0;const v=()=>{f<r&&o.size>0&&(f++,o.dequeue().run())},n=()=>{f--,v()},m=async(d,P,D)=>{const c=(async()=>d(...D))();P(c);try{await c}catch{}
n()},e=(d,P,D,c)=>{const s={reject:D};new Promise(a=>{s.run=a,o.enqueue(s)}).then(m.bind(void 0,d,P,c)),f<r&&v()},i=(d,...P)=>new Promise((D,c)=>{e(d,D,c,P)});return Object.defineProperties(i,{activeCount:{
get:()=>f},pendingCount:{get:()=>o.size},clearQueue:{value(){if(!u){o.clear();return}const d=AbortSignal.abort().reason;for(;o.size>0;)o.dequeue().reject(d)}},concurrency:{get:()=>r,set(d){h(d),r=d,queueMicrotask(
()=>{for(;f<r&&o.size>0;)v()})}},map:{async value(d,P){const D=[];try{Array.from(d,(c,s)=>{const a=i(P,c,s);return D.push(a),a})}catch(c){for(const s of D)s.catch(()=>{});throw c}return Promise.all(D)}}}),
i}function M(r,u){const o=p(u),f=(...v)=>o(()=>r(...v));return Object.defineProperty(f,"clearQueue",{value:o.clearQueue}),f}function h(r){if(!((Number.isInteger(r)||r===Number.POSITIVE_INFINITY)&&r>0))
throw new TypeError("Expected `concurrency` to be a number from 1 and up")}}),73102:(($,T,t)=>{t.d(T,{w$:()=>r});var l=t(88532),O=t(56985),p=t(43759),M=t(94343);const h=l.xI("ZodMiniISODateTime",(e,i)=>{
O.Ko.init(e,i),M.zUr.init(e,i)});function r(e){return p.G1(h,e)}const u=null;function o(e){return core._isoDate(u,e)}const f=null;function v(e){return core._isoTime(f,e)}const n=null;function m(e){return core.
_isoDuration(n,e)}})};
