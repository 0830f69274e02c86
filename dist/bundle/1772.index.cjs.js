"use strict";exports.id=1772,exports.ids=[1772,9464],exports.modules={29709:((st,$,t)=>{t.d($,{N:()=>T,O:()=>N});var A=t(72932);function N({config:P,options:D}){const h={...A.a$,...P.settings};return{gate:(0,A.K$)(
h),timeout:h.timeout,mask:P.mask,probe:h.probe,probe_skip:P.probe?.skip??[],overridden:Object.keys(D.overrides??{})}}function T(P,D){return!P?.configured?.probe||D.options.overrides?.probe!==void 0?D:
{...D,settings:{...D.settings,probe:!0}}}}),38642:((st,$,t)=>{t.r($),t.d($,{NO_BASELINE:()=>i,decideWithHistory:()=>B,evaluateProject:()=>z,gateOnHistory:()=>Y,recallOutcome:()=>V});var A=t(72932),N=t(
53698),T=t(96395),P=t(29709),D=t(58466),h=t(99035);const i={state:"none"},H=30,J=()=>Promise.all([t.e(8815),t.e(5725),t.e(2542),t.e(1318)]).then(t.bind(t,22542));async function z(u,g,l={}){const{baseline:r=i}=l;
setImmediate(J),(0,D.beginIn)(u,(0,D.attemptName)(l));const a=r.state==="found"?r.record:void 0,v=await(0,h.og)((0,P.N)(a,u),{...l,baseline:a}),d=await B(u,g,v,l);return await g.save(d.record),d}async function B(u,g,l,{
baseline:r=i,withTrend:a}={}){const{settings:v,env:d}=u,f=Math.max(v.lookback_runs,r.state==="found"?r.record.settings.lookback_runs:1),m=l.history??await g.before(l,Math.max(f-1,a?H:0)),I=(0,P.O)(u),
C={...l,configured:{...I,...l.configured,gate:I.gate,overridden:I.overridden}};return(await J()).decideOutcome({record:C,baseline:r,history:m,settings:v,isCi:(0,h.Xt)(d)})}async function V(u,g,l){const r=l.
comparison?.base_run_id,a=r===void 0?void 0:await g.find(r),v=a?{state:"found",record:a}:i,d={...u,settings:{...u.settings,...l.settings}},f=await B(d,g,l,{baseline:v,withTrend:!0});return l.gate?{...f,
record:l,comparison:l.comparison,verdict:l.gate}:f}async function Y(u,g,l=h.HO){const{config:r,options:a}=u,v=a.overrides?.lookback_runs??r.settings.lookback_runs??A.t$,d=w=>l===h.HO?(0,h.gl)(w):w.suite_name===
l&&!w.shard,f=!!(a.overrides?.fixtures??r.settings.fixtures),m=await g.newest(w=>d(w)&&w.fixtures===u.settings.fixtures)??(f&&l===h.HO?void 0:await g.newest(d)),{min_pass_rate:I}=u.settings,C={...(0,D.
attemptOf)(u,l),fixtures:a.overrides?.fixtures&&u.settings.fixtures};if(m&&(0,T.mt)(C,m.started_at))return{record:m,verdict:(0,N.Mr)("the newest run did not finish, or could not be stored. Run it agai\
n",I)};const R=(0,N.Au)({record:m,history:m&&await g.before(m,v-1),settings:{...u.settings,lookback_runs:v},isCi:(0,h.Xt)(u.env)}),F=[...m?.gate?.reasons.filter(w=>Z(w,m))??[],...R.reasons];return{record:m,
verdict:{...R,passed:F.length===0,reasons:F,waived:m?.gate?.waived}}}function Z({rule:u},{settings:g,passed:l,total_cases:r}){return u==="pass_rate"?l/r>=g.min_pass_rate:["baseline","probes",...A.Rp].
includes(u)}}),61772:((st,$,t)=>{t.d($,{evaluateRerun:()=>at,watchProject:()=>it});var A=t(78552),N=t(50110),T=t(38642),P=t(46384),D=t(39201),h=t(99035),i=t(76760),H=t(28348),J=t(19464),z=t(23596),B=t(
30481);const V=150,Y=2e3;class Z{#e;#n;#o;#r="";#i=[];#t=!1;#s=()=>{};constructor(n,o){this.#e=n,this.#n=o,n.addEventListener("abort",()=>this.#s())}async follow({cwd:n,options:o,settings:e},p=this.#i){
const O=o.config?[(0,P.projectPath)(n,o.config)]:z.n,E=new Set([...O,".env",...J.CLIENT_CONFIGS,...p].map(c=>(0,i.resolve)(n,c))),y=(0,i.resolve)(n,e.fixtures),W=[y,...[...E].sort()];if(W.join("\0")===
this.#r)return!1;this.#r=W.join("\0"),this.#i=p;const L=(c,Q)=>!E.has((0,i.resolve)(c))&&u((0,i.relative)(y,c),Q),M=(0,H.wB)(W,{ignoreInitial:!0,ignored:L});return M.on("error",c=>this.#n(`A change ma\
y be missed: ${(0,A.bD)(c)}`)),M.on("all",()=>{this.#t=!0,this.#s()}),await new Promise(c=>M.on("ready",c)),await this.close(),this.#o=M,!0}async nextChange(){this.#t||await this.#a();const n=performance.
now()+Y;for(;this.#t&&performance.now()<n;)this.#t=!1,await this.#a(V);return!this.#e.aborted}async close(){await this.#o?.close()}async#a(n){if(this.#e.aborted)return;let o;await new Promise(e=>{this.#s=
e,n!==void 0&&(o=setTimeout(e,n))}),clearTimeout(o)}}function u(s,n){const o=s.split(i.sep);return o[0]===".."?!1:(n?.isDirectory()?o:o.slice(0,-1)).every(B.mU)?n?.isFile()===!0&&!(0,B.LO)(s):!0}var g=t(
73024),l=t(87860),r=t(51917),a=t(28139),v=t(78285);const d=/\.(?:[cm]?[jt]sx?|py|rb|php|pl|lua|go|sh|ps1|jar|dll|exe|wasm)$/i,f=/\.[cm]?[jt]sx?$/,m=["from","import","require"],I=["",".js",".ts",".tsx",
"/index.js","/index.ts"],C=/^[\p{L}_][\p{L}\p{N}_]*$/u;function R({command:s="",args:n,cwd:o=""},e){const p=(0,i.resolve)(e,o),O=c=>(0,i.resolve)(p,c),E=n.flatMap(c=>X(O(c))?[c]:c.split(/[\s"';&]+/)),
y=E.includes("-m")?E[E.indexOf("-m")+1]:void 0,W=(0,i.isAbsolute)(s)&&(0,i.relative)(e,s).split(i.sep)[0]==="..",L=[.../[\\/]/.test(s)&&!W?[s]:[],...E.filter(c=>d.test(c)&&!/^-|\{\{|:\/\//.test(c)),...y?
[p,O("src")].flatMap(c=>x(c,[y,`${y}.__main__`])):[]].map(O).filter(c=>!c.split(i.sep).includes("node_modules")),M=L.filter(c=>c.endsWith(".py")).flatMap(c=>[(0,i.dirname)(c),p]);return[...new Set([...L,
...M.map(c=>(0,i.join)(c,i.sep))])]}function G(s){const n=new Map,o=new Set(s.flatMap(e=>e.endsWith(i.sep)?K(e):[e]));for(const e of o){const p=X(e)?(0,g.readFileSync)(e):void 0;if(n.set(e,p?(0,a.s)(p):
"missing"),p&&f.test(e))for(const O of F(e,p.toString()))o.add(O)}return n}function F(s,n){return(s.endsWith(".tsx")?[!0,!1]:[!s.endsWith("ts")]).flatMap(e=>[...w(n,e)]).flatMap(e=>{const p=(0,i.resolve)(
(0,i.dirname)(s),e),E=[...I.map(y=>(0,i.resolve)(p+y)),p.replace(/js(x?)$/,"ts$1")].find(X)??p;return f.test(E)?[E]:[]})}function*w(s,n){let o="";for(const{type:e,value:p}of(0,v.A)(s,{jsx:n}))if(!(e===
"WhiteSpace"||e==="LineTerminatorSequence"||e.endsWith("Comment"))){if((e==="StringLiteral"||e==="NoSubstitutionTemplate")&&m.includes(o)){const O=p.slice(1,-1);/^\.\.?(?:\/|$)/.test(O)&&(yield O)}p!==
"("&&(o=p)}}function K(s){return tt(s).flatMap(n=>{const o=(0,i.join)(s,n.name);if(!n.isDirectory())return n.name.endsWith(".py")?[o]:[];const e=n.name==="node_modules"||X((0,i.join)(o,"pyvenv.cfg"));
return C.test(n.name)&&!e?K(o):[]})}function tt(s){try{return(0,g.readdirSync)(s,{withFileTypes:!0})}catch{return[]}}function x(s,n){return n.map(e=>(0,i.join)(s,...e.split("."))).flatMap(e=>[`${e}.py`,
(0,i.join)(e,"__init__.py")]).filter(X)}function X(s){try{return(0,g.statSync)(s).isFile()}catch{return!1}}async function ot(s,n){const{cwd:o,settings:e,variables:p}=s,O=new Set,E=new Map,y=S=>{const k=S.
join("\0"),_=E.get(k);if(_)return _;const j=G(S);for(const U of j.keys())O.add(U);const b=(0,a.s)(JSON.stringify([...j]));return E.set(k,b),b},W=S=>R((0,r.i7)(S,p).spec,o),L=(0,a.s)(JSON.stringify([e,
p])),M=S=>{const{file:k,servers:_,transcript:j}=S,b=(0,g.statSync)((0,i.resolve)(o,k),{throwIfNoEntry:!1})?.mtimeMs,U=y(j?[(0,i.resolve)(o,j)]:_.flatMap(W)),et=Object.values(S.files).flatMap(q=>typeof q==
"string"?[]:nt((0,i.resolve)(o,q.from))),ct=[...new Set(S.steps.flatMap(q=>q.file?(0,i.resolve)(o,q.file):[]))];return(0,a.s)(JSON.stringify([S,b,U,y([...et,...ct]),L]))},{selected:c}=(0,l._)((await(0,P.
loadFixtures)(s)).fixtures,n,o,(0,P.hasProbes)(s));return{fingerprints:new Map(c.map(S=>[S.name,M(S)])),files:[...O]}}function nt(s){return(0,g.statSync)(s).isDirectory()?(0,g.readdirSync)(s).flatMap(
n=>nt((0,i.join)(s,n))):[s]}const rt="watch";async function it(s,n){const{filter:o={},signal:e,onEvent:p,rerun:O,show:E}=n,y=_=>p({type:"notice",message:_}),W=new Z(e,y);let{firstRun:L}=n,M=s,c,Q;async function S(){
M=await(0,P.openProject)(s.options),await W.follow(M);const _=await ot(M,o);return await W.follow(M,_.files)?S():_}async function k(){const{fingerprints:_}=await S(),j=c===void 0,b=[..._.keys()].filter(
et=>c?.get(et)!==_.get(et));let U;return L&&b.length>0?(U=await L(M),L=void 0):b.length>0&&!j&&(y(`
Changed: ${(0,N.XT)(b)}`),U=await O(M,b)),c=_,U&&await E(U),j||U!==void 0}try{do try{await k()?y("Watching for changes."):Q!==void 0&&y("The files are valid again, and no case has changed."),Q=void 0}catch(_){
if(e.aborted)return;const j=(0,D.s)(M).text((0,A.bD)(_));j!==Q&&y(`${j}
Watching for changes.`),Q=j,c??=new Map}while(await W.nextChange())}finally{await W.close()}}async function at(s,n,o){const{baseline:e}=o,p={...s,settings:{...s.settings,lookback_runs:1}},O=await(0,h.
og)(s,{...o,baseline:e?.state==="found"?e.record:void 0}),E=await(0,T.decideWithHistory)(p,n,{...O,suite_name:rt,partial:!0},o);return await n.save(E.record),E}}),19464:((st,$,t)=>{t.d($,{CLIENT_CONFIGS:()=>B,
clientServer:()=>Z,readClientConfig:()=>Y});var A=t(73024),N=t(48161),T=t(76760),P=t(57975),D=t(78552),h=t(59553),i=t(61839),H=t(8478),J=t(12409),z=t(11033);const B=[".mcp.json",".vscode/mcp.json"],V=new Map(
[["stdio",void 0],["local",void 0],["http","http"],["streamablehttp","http"],["sse","sse"]]);async function Y(r,a){if(!(0,A.existsSync)((0,T.resolve)(r,a)))return;const{value:v}=await(0,H.Ge)(a,(0,H.yR)(
r,a)),d=(0,h.D7)(v),f=[d.servers,d.mcpServers].filter(h.OW),m=f.length>0?f.flatMap(Object.entries):Object.entries(d).filter(([,I])=>(0,h.OW)(I));return{file:a,servers:Object.fromEntries(m),inputs:[d.inputs].
flat().filter(h.OW)}}function Z(r,a,v){const d=x=>new D.$8(x.map(X=>({file:r.file,message:`Server "${a}": ${X}`}))),f=(0,h.to)(r.servers[a]??null,x=>g(x,r,v));if(!(0,h.OW)(f))throw d(["It must be an o\
bject."]);const m=f.type??f.transport??"stdio",I=String(m).toLowerCase().replace(/[-_]/g,"");if(!V.has(I))throw d([`The type ${JSON.stringify(m)} is not stdio, http or sse.`]);const C=V.get(I),R=f.url??
f.serverUrl??f.httpUrl,G=C||R&&!f.command?{url:R,transport:C,headers:u(f.headers)}:{command:f.command,args:u(f.args),env:u(f.env),cwd:f.cwd},F=Object.fromEntries(Object.entries(G).filter(([,x])=>x!==void 0)),
w={file:r.file,value:F,origins:new WeakMap,problems:[]},K=(0,J.gh)((0,z.e)(w,[],i.zU),a),tt=w.problems.length>0?w.problems.map(({message:x})=>x):(0,J.Q0)(K);if(tt.length>0)throw d(tt);return K.command?
{...K,env:{...l(v,f.envFile),...K.env}}:K}function u(r){const a=v=>typeof v=="object"?v:String(v);return Array.isArray(r)?r.map(a):(0,h.OW)(r)?Object.fromEntries(Object.entries(r).flatMap(([v,d])=>d===
null?[]:[[v,a(d)]])):r}function g(r,{inputs:a},v){const d=(0,T.resolve)(v),f=new Map([["workspaceFolder",d],["workspaceRoot",d],["CLAUDE_PROJECT_DIR",d],["workspaceFolderBasename",(0,T.basename)(d)],[
"userHome",(0,N.homedir)()],["pathSeparator",T.sep],["/",T.sep]]);return r.replace(/\$\{(input:)?([^{}]*)\}/g,(m,I,C)=>{if(!I)return f.get(C)??m;const R=`MCP_INPUT_${C.toUpperCase().replace(/\W/g,"_")}`,
G=a.find(F=>F.id===C)?.default;return typeof G=="string"?`\${${R}:-${G}}`:`\${${R}}`})}function l(r,a){return typeof a!="string"||!(0,A.existsSync)((0,T.resolve)(r,a))?{}:(0,h.to)((0,P.parseEnv)((0,H.
yR)(r,a)),v=>v.replaceAll("${",()=>"$${"))}})};
