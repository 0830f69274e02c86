"use strict";exports.id=6428,exports.ids=[6428,7981],exports.modules={56428:((tt,B,t)=>{t.r(B),t.d(B,{runAndWatch:()=>A});var R=t(62170),F=t(5910),P=t(83203);async function A(G,O,r,$){throw await(0,F.watchProject)(
G,{names:r.names,signal:r.signal,onEvent:P.Rh,firstRun:I=>(0,R.evaluateProject)(I,O,r),rerun:(I,H)=>(0,F.evaluateRerun)(I,O,{...r,names:H}),show:$}),r.signal.reason}}),47981:((tt,B,t)=>{t.d(B,{CLIENT_CONFIGS:()=>V,
clientServer:()=>Y,readClientConfig:()=>X});var R=t(73024),F=t(48161),P=t(76760),A=t(57975),G=t(62791),O=t(13856),r=t(8408),$=t(12384),I=t(43536),H=t(82452);const V=[".mcp.json",".vscode/mcp.json"],Q=new Map(
[["stdio",void 0],["local",void 0],["http","http"],["streamablehttp","http"],["sse","sse"]]);async function X(f,u){if(!(0,R.existsSync)((0,P.resolve)(f,u)))return;const{value:h}=await(0,$.Ge)(u,(0,$.yR)(
f,u)),p=(0,O.OW)(h)?h:{},d=[p.servers,p.mcpServers].filter(O.OW),T=d.length>0?d.flatMap(Object.entries):Object.entries(p).filter(([,C])=>(0,O.OW)(C));return{file:u,servers:Object.fromEntries(T),inputs:[
p.inputs].flat().filter(O.OW)}}function Y(f,u,h){const p=_=>new G.$8(_.map(q=>({file:f.file,message:`Server "${u}": ${q}`}))),d=(0,O.to)(f.servers[u]??null,_=>Z(_,f,h));if(!(0,O.OW)(d))throw p(["It mu\
st be an object."]);const T=d.type??d.transport??"stdio",C=String(T).toLowerCase().replace(/[-_]/g,"");if(!Q.has(C))throw p([`The type ${JSON.stringify(T)} is not stdio, http or sse.`]);const D=Q.get(
C),L=d.url??d.serverUrl??d.httpUrl,K=D||L&&!d.command?{url:L,transport:D,headers:x(d.headers)}:{command:d.command,args:x(d.args),env:x(d.env),cwd:d.cwd},b=Object.fromEntries(Object.entries(K).filter(([
,_])=>_!==void 0)),W={file:f.file,value:b,origins:new WeakMap,problems:[]},U=(0,I.g)((0,H.e)(W,[],r.zU),u),z=W.problems.length>0?W.problems.map(({message:_})=>_):(0,I.Q)(U);if(z.length>0)throw p(z);return U.
command?{...U,env:{...k(h,d.envFile),...U.env}}:U}function x(f){const u=h=>typeof h=="object"?h:String(h);return Array.isArray(f)?f.map(u):(0,O.OW)(f)?Object.fromEntries(Object.entries(f).flatMap(([h,
p])=>p===null?[]:[[h,u(p)]])):f}function Z(f,{inputs:u},h){const p=(0,P.resolve)(h),d=new Map([["workspaceFolder",p],["workspaceRoot",p],["CLAUDE_PROJECT_DIR",p],["workspaceFolderBasename",(0,P.basename)(
p)],["userHome",(0,F.homedir)()],["pathSeparator",P.sep],["/",P.sep]]);return f.replace(/\$\{(input:)?([^{}]*)\}/g,(T,C,D)=>{if(!C)return d.get(D)??T;const L=`MCP_INPUT_${D.toUpperCase().replace(/\W/g,
"_")}`,K=u.find(b=>b.id===D)?.default;return typeof K=="string"?`\${${L}:-${K}}`:`\${${L}}`})}function k(f,u){return typeof u!="string"||!(0,R.existsSync)((0,P.resolve)(f,u))?{}:(0,O.to)((0,A.parseEnv)(
(0,$.yR)(f,u)),h=>h.replaceAll("${",()=>"$${"))}}),5910:((tt,B,t)=>{t.d(B,{evaluateRerun:()=>q,watchProject:()=>_});var R=t(62791),F=t(2837),P=t(62170),A=t(91928),G=t(95721),O=t(36880),r=t(76760),$=t(
28348),I=t(47981),H=t(43051);const V=150,Q=2e3;class X{#e;#s;#r;#o="";#a=[];#t=!1;#n=()=>{};constructor(e,s){this.#e=e,this.#s=s,e.addEventListener("abort",()=>this.#n())}async follow({cwd:e,options:s,
settings:n},o=this.#a){const i=s.config?[(0,A.projectPath)(e,s.config)]:H.n,c=new Set([...i,".env",...I.CLIENT_CONFIGS,...o].map(m=>(0,r.resolve)(e,m))),v=(0,r.resolve)(e,n.fixtures),y=[v,...[...c].sort()];
if(y.join("\0")===this.#o)return!1;this.#o=y.join("\0"),this.#a=o;const l=(m,N)=>!c.has((0,r.resolve)(m))&&Y((0,r.relative)(v,m),N),E=(0,$.wB)(y,{ignoreInitial:!0,ignored:l});return E.on("error",m=>this.#s(
`A change may be missed: ${(0,R.bD)(m)}`)),E.on("all",()=>{this.#t=!0,this.#n()}),await new Promise(m=>E.on("ready",m)),await this.close(),this.#r=E,!0}async nextChange(){this.#t||await this.#i();const e=performance.
now()+Q;for(;this.#t&&performance.now()<e;)this.#t=!1,await this.#i(V);return!this.#e.aborted}async close(){await this.#r?.close()}async#i(e){if(this.#e.aborted)return;let s;await new Promise(n=>{this.#n=
n,e!==void 0&&(s=setTimeout(n,e))}),clearTimeout(s)}}function Y(a,e){const s=a.split(r.sep);return s[0]===".."?!1:(e?.isDirectory()?s:s.slice(0,-1)).some(o=>/^[._]|^node_modules$/.test(o))?!0:e?.isFile()===
!0&&!/\.(?:ya?ml|json)$/i.test(a)}var x=t(73024),Z=t(57988),k=t(98438),f=t(82498);const u=/\.(?:[cm]?[jt]sx?|py|rb|php|pl|lua|go|sh|ps1|jar|dll|exe|wasm)$/i,h=/\.[cm]?[jt]sx?$/,p=/\b(?:from|import|require)\s*\(?\s*["'](\.{1,2}\/[^"'\n]*)["']/g,
d=["",".js",".ts",".tsx","/index.js","/index.ts"],T=/^[ \t]*(?:from +(\.*)([\w.]*) +)?import +(\([^)]*|.*)/gm;function C({command:a="",args:e,cwd:s=""},n){const o=(0,r.resolve)(n,s),i=l=>(0,r.resolve)(
o,l),c=e.flatMap(l=>W(i(l))?[l]:l.split(/[\s"';&]+/)),v=c.includes("-m")?c[c.indexOf("-m")+1]:void 0,y=(0,r.isAbsolute)(a)&&(0,r.relative)(n,a).split(r.sep)[0]==="..";return[.../[\\/]/.test(a)&&!y?[a]:
[],...c.filter(l=>u.test(l)&&!/^-|\{\{|:\/\//.test(l)),...v?[o,i("src")].flatMap(l=>b(l,[v,`${v}.__main__`])):[]].map(i).filter(l=>!l.split(r.sep).includes("node_modules"))}function D(a){const e=new Map,
s=a.flatMap(o=>[(0,r.dirname)(o),(0,r.dirname)((0,r.dirname)(o))]),n=new Set(a);for(const o of n){const i=W(o)?(0,x.readFileSync)(o):void 0;if(e.set(o,i?(0,f.s)(i):"missing"),i&&h.test(o))for(const c of L(
o,i.toString()))n.add(c);if(i&&o.endsWith(".py"))for(const c of K(o,i.toString(),s))n.add(c)}return e}function L(a,e){return[...e.matchAll(p)].flatMap(([,s=""])=>{const n=(0,r.resolve)((0,r.dirname)(a),
s),i=[...d.map(c=>(0,r.resolve)(n+c)),n.replace(/js(x?)$/,"ts$1")].find(W)??n;return h.test(i)?[i]:[]})}function K(a,e,s){return[...e.matchAll(T)].flatMap(([,n,o,i=""])=>{const c=i.match(/[\w.]+/g)??[],
v=o===void 0?c:[o,...c.map(l=>`${o}.${l}`)];return(n?[(0,r.resolve)(a,"../".repeat(n.length))]:s).flatMap(l=>b(l,v))})}function b(a,e){return e.map(n=>(0,r.join)(a,...n.split("."))).flatMap(n=>[`${n}.\
py`,(0,r.join)(n,"__init__.py")]).filter(W)}function W(a){try{return(0,x.statSync)(a).isFile()}catch{return!1}}async function U(a,e){const{cwd:s,settings:n,variables:o}=a,i=new Set,c=new Map,v=M=>{const J=M.
join("\0"),g=c.get(J);if(g)return g;const w=D(M);for(const S of w.keys())i.add(S);const j=(0,f.s)(JSON.stringify([...w]));return c.set(J,j),j},y=M=>C((0,Z.i7)(M,o).spec,s),l=(0,f.s)(JSON.stringify([n,
o])),E=M=>{const{file:J,servers:g,transcript:w}=M,j=(0,x.statSync)((0,r.resolve)(s,J),{throwIfNoEntry:!1})?.mtimeMs,S=v(w?[(0,r.resolve)(s,w)]:g.flatMap(y));return(0,f.s)(JSON.stringify([M,j,S,l]))},{
selected:m}=(0,k._)((await(0,A.loadFixtures)(a)).fixtures,e,void 0,s);return{fingerprints:new Map(m.map(M=>[M.name,E(M)])),files:[...i]}}const z="watch";async function _(a,e){const{names:s=[],signal:n,
onEvent:o,rerun:i,show:c}=e,v=g=>o({type:"notice",message:g}),y=new X(n,v);let{firstRun:l}=e,E=a,m,N;async function M(){E=await(0,A.openProject)(a.options),await y.follow(E);const g=await U(E,s);return await y.
follow(E,g.files)?M():g}async function J(){const{fingerprints:g}=await M(),w=m===void 0,j=[...g.keys()].filter(et=>m?.get(et)!==g.get(et));let S;return l&&j.length>0?(S=await l(E),l=void 0):j.length>0&&
!w&&(v(`
Changed: ${(0,F.XT)(j)}`),S=await i(E,j)),m=g,S&&await c(S),w||S!==void 0}try{do try{await J()?v("Watching for changes."):N!==void 0&&v("The files are valid again, and no case has changed."),N=void 0}catch(g){
if(n.aborted)return;const w=(0,G.s)(E).text((0,R.bD)(g));w!==N&&v(`${w}
Watching for changes.`),N=w,m??=new Map}while(await y.nextChange())}finally{await y.close()}}async function q(a,e,s){const{baseline:n}=s,o={...a,settings:{...a.settings,lookback_runs:1}},i=await(0,O.o)(
a,{...s,baseline:n?.state==="found"?n.record:void 0}),c=await(0,P.judgeWithHistory)(o,e,{...i,suite_name:z,partial:!0},s);return await e.save(c.record),c}})};
