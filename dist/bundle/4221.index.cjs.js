"use strict";exports.id=4221,exports.ids=[4221,9464],exports.modules={14221:((st,F,r)=>{r.r(F),r.d(F,{runAndWatch:()=>D});var L=r(38642),B=r(61772),j=r(84980);async function D(J,y,o,$){throw await(0,B.watchProject)(
J,{filter:o,signal:o.signal,onEvent:j.Rh,firstRun:T=>(0,L.evaluateProject)(T,y,{...o,isWatched:!0}),rerun:(T,G)=>(0,B.evaluateRerun)(T,y,{...o,names:G}),show:$}),o.signal.reason}}),61772:((st,F,r)=>{r.
d(F,{evaluateRerun:()=>it,watchProject:()=>at});var L=r(78552),B=r(50110),j=r(38642),D=r(46384),J=r(39201),y=r(99035),o=r(76760),$=r(28348),T=r(19464),G=r(23596),X=r(30481);const Y=150,q=2e3;class tt{#e;#n;#r;#o="";#a=[];#t=!1;#s=()=>{};constructor(s,n){
this.#e=s,this.#n=n,s.addEventListener("abort",()=>this.#s())}async follow({cwd:s,options:n,settings:t},i=this.#a){const u=n.config?[(0,D.projectPath)(s,n.config)]:G.n,p=new Set([...u,".env",...T.CLIENT_CONFIGS,
...i].map(a=>(0,o.resolve)(s,a))),h=(0,o.resolve)(s,t.fixtures),M=[h,...[...p].sort()];if(M.join("\0")===this.#o)return!1;this.#o=M.join("\0"),this.#a=i;const w=(a,N)=>!p.has((0,o.resolve)(a))&&H((0,o.
relative)(h,a),N),m=(0,$.wB)(M,{ignoreInitial:!0,ignored:w});return m.on("error",a=>this.#n(`A change may be missed: ${(0,L.bD)(a)}`)),m.on("all",()=>{this.#t=!0,this.#s()}),await new Promise(a=>m.on(
"ready",a)),await this.close(),this.#r=m,!0}async nextChange(){this.#t||await this.#i();const s=performance.now()+q;for(;this.#t&&performance.now()<s;)this.#t=!1,await this.#i(Y);return!this.#e.aborted}async close(){
await this.#r?.close()}async#i(s){if(this.#e.aborted)return;let n;await new Promise(t=>{this.#s=t,s!==void 0&&(n=setTimeout(t,s))}),clearTimeout(n)}}function H(e,s){const n=e.split(o.sep);return n[0]===
".."?!1:(s?.isDirectory()?n:n.slice(0,-1)).every(X.mU)?s?.isFile()===!0&&!(0,X.LO)(e):!0}var I=r(73024),et=r(87860),f=r(51917),c=r(28139),v=r(78285);const d=/\.(?:[cm]?[jt]sx?|py|rb|php|pl|lua|go|sh|ps1|jar|dll|exe|wasm)$/i,
l=/\.[cm]?[jt]sx?$/,C=["from","import","require"],_=["",".js",".ts",".tsx","/index.js","/index.ts"],R=/^[\p{L}_][\p{L}\p{N}_]*$/u;function x({command:e="",args:s,cwd:n=""},t){const i=(0,o.resolve)(t,n),
u=a=>(0,o.resolve)(i,a),p=s.flatMap(a=>U(u(a))?[a]:a.split(/[\s"';&]+/)),h=p.includes("-m")?p[p.indexOf("-m")+1]:void 0,M=(0,o.isAbsolute)(e)&&(0,o.relative)(t,e).split(o.sep)[0]==="..",w=[.../[\\/]/.
test(e)&&!M?[e]:[],...p.filter(a=>d.test(a)&&!/^-|\{\{|:\/\//.test(a)),...h?[i,u("src")].flatMap(a=>S(a,[h,`${h}.__main__`])):[]].map(u).filter(a=>!a.split(o.sep).includes("node_modules")),m=w.filter(
a=>a.endsWith(".py")).flatMap(a=>[(0,o.dirname)(a),i]);return[...new Set([...w,...m.map(a=>(0,o.join)(a,o.sep))])]}function K(e){const s=new Map,n=new Set(e.flatMap(t=>t.endsWith(o.sep)?A(t):[t]));for(const t of n){
const i=U(t)?(0,I.readFileSync)(t):void 0;if(s.set(t,i?(0,c.s)(i):"missing"),i&&l.test(t))for(const u of Q(t,i.toString()))n.add(u)}return s}function Q(e,s){return(e.endsWith(".tsx")?[!0,!1]:[!e.endsWith(
"ts")]).flatMap(t=>[...z(s,t)]).flatMap(t=>{const i=(0,o.resolve)((0,o.dirname)(e),t),p=[..._.map(h=>(0,o.resolve)(i+h)),i.replace(/js(x?)$/,"ts$1")].find(U)??i;return l.test(p)?[p]:[]})}function*z(e,s){
let n="";for(const{type:t,value:i}of(0,v.A)(e,{jsx:s}))if(!(t==="WhiteSpace"||t==="LineTerminatorSequence"||t.endsWith("Comment"))){if((t==="StringLiteral"||t==="NoSubstitutionTemplate")&&C.includes(n)){
const u=i.slice(1,-1);/^\.\.?(?:\/|$)/.test(u)&&(yield u)}i!=="("&&(n=i)}}function A(e){return Z(e).flatMap(s=>{const n=(0,o.join)(e,s.name);if(!s.isDirectory())return s.name.endsWith(".py")?[n]:[];const t=s.
name==="node_modules"||U((0,o.join)(n,"pyvenv.cfg"));return R.test(s.name)&&!t?A(n):[]})}function Z(e){try{return(0,I.readdirSync)(e,{withFileTypes:!0})}catch{return[]}}function S(e,s){return s.map(t=>(0,o.
join)(e,...t.split("."))).flatMap(t=>[`${t}.py`,(0,o.join)(t,"__init__.py")]).filter(U)}function U(e){try{return(0,I.statSync)(e).isFile()}catch{return!1}}async function rt(e,s){const{cwd:n,settings:t,
variables:i}=e,u=new Set,p=new Map,h=g=>{const b=g.join("\0"),E=p.get(b);if(E)return E;const O=K(g);for(const W of O.keys())u.add(W);const P=(0,c.s)(JSON.stringify([...O]));return p.set(b,P),P},M=g=>x(
(0,f.i7)(g,i).spec,n),w=(0,c.s)(JSON.stringify([t,i])),m=g=>{const{file:b,servers:E,transcript:O}=g,P=(0,I.statSync)((0,o.resolve)(n,b),{throwIfNoEntry:!1})?.mtimeMs,W=h(O?[(0,o.resolve)(n,O)]:E.flatMap(
M)),k=Object.values(g.files).flatMap(V=>typeof V=="string"?[]:nt((0,o.resolve)(n,V.from))),ct=[...new Set(g.steps.flatMap(V=>V.file?(0,o.resolve)(n,V.file):[]))];return(0,c.s)(JSON.stringify([g,P,W,h(
[...k,...ct]),w]))},{selected:a}=(0,et._)((await(0,D.loadFixtures)(e)).fixtures,s,n,(0,D.hasProbes)(e));return{fingerprints:new Map(a.map(g=>[g.name,m(g)])),files:[...u]}}function nt(e){return(0,I.statSync)(
e).isDirectory()?(0,I.readdirSync)(e).flatMap(s=>nt((0,o.join)(e,s))):[e]}const ot="watch";async function at(e,s){const{filter:n={},signal:t,onEvent:i,rerun:u,show:p}=s,h=E=>i({type:"notice",message:E}),
M=new tt(t,h);let{firstRun:w}=s,m=e,a,N;async function g(){m=await(0,D.openProject)(e.options),await M.follow(m);const E=await rt(m,n);return await M.follow(m,E.files)?g():E}async function b(){const{fingerprints:E}=await g(),
O=a===void 0,P=[...E.keys()].filter(k=>a?.get(k)!==E.get(k));let W;return w&&P.length>0?(W=await w(m),w=void 0):P.length>0&&!O&&(h(`
Changed: ${(0,B.XT)(P)}`),W=await u(m,P)),a=E,W&&await p(W),O||W!==void 0}try{do try{await b()?h("Watching for changes."):N!==void 0&&h("The files are valid again, and no case has changed."),N=void 0}catch(E){
if(t.aborted)return;const O=(0,J.s)(m).text((0,L.bD)(E));O!==N&&h(`${O}
Watching for changes.`),N=O,a??=new Map}while(await M.nextChange())}finally{await M.close()}}async function it(e,s,n){const{baseline:t}=n,i={...e,settings:{...e.settings,lookback_runs:1}},u=await(0,y.
og)(e,{...n,baseline:t?.state==="found"?t.record:void 0}),p=await(0,j.decideWithHistory)(i,s,{...u,suite_name:ot,partial:!0},n);return await s.save(p.record),p}}),19464:((st,F,r)=>{r.d(F,{CLIENT_CONFIGS:()=>X,
clientServer:()=>tt,readClientConfig:()=>q});var L=r(73024),B=r(48161),j=r(76760),D=r(57975),J=r(78552),y=r(59553),o=r(61839),$=r(8478),T=r(12409),G=r(11033);const X=[".mcp.json",".vscode/mcp.json"],Y=new Map(
[["stdio",void 0],["local",void 0],["http","http"],["streamablehttp","http"],["sse","sse"]]);async function q(f,c){if(!(0,L.existsSync)((0,j.resolve)(f,c)))return;const{value:v}=await(0,$.Ge)(c,(0,$.yR)(
f,c)),d=(0,y.D7)(v),l=[d.servers,d.mcpServers].filter(y.OW),C=l.length>0?l.flatMap(Object.entries):Object.entries(d).filter(([,_])=>(0,y.OW)(_));return{file:c,servers:Object.fromEntries(C),inputs:[d.inputs].
flat().filter(y.OW)}}function tt(f,c,v){const d=S=>new J.$8(S.map(U=>({file:f.file,message:`Server "${c}": ${U}`}))),l=(0,y.to)(f.servers[c]??null,S=>I(S,f,v));if(!(0,y.OW)(l))throw d(["It must be an \
object."]);const C=l.type??l.transport??"stdio",_=String(C).toLowerCase().replace(/[-_]/g,"");if(!Y.has(_))throw d([`The type ${JSON.stringify(C)} is not stdio, http or sse.`]);const R=Y.get(_),x=l.url??
l.serverUrl??l.httpUrl,K=R||x&&!l.command?{url:x,transport:R,headers:H(l.headers)}:{command:l.command,args:H(l.args),env:H(l.env),cwd:l.cwd},Q=Object.fromEntries(Object.entries(K).filter(([,S])=>S!==void 0)),
z={file:f.file,value:Q,origins:new WeakMap,problems:[]},A=(0,T.gh)((0,G.e)(z,[],o.zU),c),Z=z.problems.length>0?z.problems.map(({message:S})=>S):(0,T.Q0)(A);if(Z.length>0)throw d(Z);return A.command?{...A,
env:{...et(v,l.envFile),...A.env}}:A}function H(f){const c=v=>typeof v=="object"?v:String(v);return Array.isArray(f)?f.map(c):(0,y.OW)(f)?Object.fromEntries(Object.entries(f).flatMap(([v,d])=>d===null?
[]:[[v,c(d)]])):f}function I(f,{inputs:c},v){const d=(0,j.resolve)(v),l=new Map([["workspaceFolder",d],["workspaceRoot",d],["CLAUDE_PROJECT_DIR",d],["workspaceFolderBasename",(0,j.basename)(d)],["user\
Home",(0,B.homedir)()],["pathSeparator",j.sep],["/",j.sep]]);return f.replace(/\$\{(input:)?([^{}]*)\}/g,(C,_,R)=>{if(!_)return l.get(R)??C;const x=`MCP_INPUT_${R.toUpperCase().replace(/\W/g,"_")}`,K=c.
find(Q=>Q.id===R)?.default;return typeof K=="string"?`\${${x}:-${K}}`:`\${${x}}`})}function et(f,c){return typeof c!="string"||!(0,L.existsSync)((0,j.resolve)(f,c))?{}:(0,y.to)((0,D.parseEnv)((0,$.yR)(
f,c)),v=>v.replaceAll("${",()=>"$${"))}})};
