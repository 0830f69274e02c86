"use strict";exports.id=7916,exports.ids=[7916,6315,3611],exports.modules={25659:((R,v,t)=>{t.d(v,{T:()=>r});var _=t(73024),O=t(96395),m=t(58466),p=t(72932),E=t(26831);async function r(d,i){try{const u=await(0,E.w)(
i);return i.watch||(0,m.beginIn)(u,d),u}catch(u){const D=p.a$.history_dir,n=(0,_.existsSync)(D)&&!("historyDir"in i||"db"in i||"dbPath"in i);throw(0,O.Y4)({cwd:process.cwd(),suiteName:d,folder:n?D:void 0}),
u}}}),13633:((R,v,t)=>{t.d(v,{B:()=>D,D:()=>u});var _=t(46384),O=t(85810),m=t(27518),p=t(39798),E=t(78552),r=t(86344),d=t(49813),i=t(68445);function u(e,a,o){const h=n("--format",e.format??"console"),
f=(e.report??[]).map(P),c=async(M,g,T)=>M==="json"&&o?o(g):(0,m.B)(M,g,{color:T,reproduce:(0,O.n)(a,g.baseline)}),s=[h,...f.map(({format:M})=>M)],l=async M=>{for(const{format:g,path:T}of f)D(T,await c(
g,M,!1))};return{format:h,withTrend:s.includes("html")||s.includes("markdown"),writeFiles:l,async show(M){return(0,i.y)(await c(h,M,(0,p.cE)(process.stdout))),await l(M),M.verdict.passed}}}function D(e,a){
const o=(0,_.projectPath)(process.cwd(),e);try{(0,r.vK)(o,a)}catch(h){throw new E.eb(`Cannot write ${e}: ${(0,E.bD)(h)}`)}}function n(e,a){return(0,d.ZY)(e,a,()=>(0,d.HU)(a,m.E))}function P(e){const[,
a,o]=/^([^=]+)=(.+)$/s.exec(e)??[];if(!a||!o)throw new E.eb(`--report must be FORMAT=FILE, such as html=report.html, not "${e}".`);return{format:n("The format of --report",a),path:o}}}),68445:((R,v,t)=>{
t.d(v,{y:()=>p});var _=t(73024),O=t(78552);const m=1;function p(E){const r=(0,_.fstatSync)(m);if(process.stdout.isTTY||!(r.isFile()||r.isCharacterDevice())){process.stdout.write(E);return}try{(0,_.writeFileSync)(
m,E)}catch(d){throw new O.eb(`Cannot write the output: ${(0,O.bD)(d)}`)}}}),26831:((R,v,t)=>{t.d(v,{N:()=>d,w:()=>r});var _=t(46384),O=t(72932),m=t(85229),p=t(78552),E=t(10765);function r(u){const D=(0,O.
P$)((n,P)=>(0,E.WV)(u,n,P));return(0,_.openProject)({cwd:process.cwd(),env:process.env,config:u.config,overrides:D})}async function d([u,...D],{url:n,server:P,header:e=[]},{cwd:a,config:o}){const h=u!==
void 0||n!==void 0;if(h&&P!==void 0)throw new p.eb("Give either --server, or a command or --url, not both.");if(e.length>0&&n===void 0)throw new p.eb("--header needs --url.");if(h)return{command:u,args:D,
url:n,env:{},headers:Object.fromEntries(e.map(i))};if(P!==void 0)return(0,m.Fm)(P,a,o);if(typeof o.server=="object")return o.server;const[f,...c]=o.servers;if(f&&c.length===0)return f;throw new p.eb("\
Say which server: -- COMMAND [ARGS\u2026], --url URL or --server NAME.")}function i(u){const[,D,n]=/^\s*([\w-]+)\s*:\s*(.*?)\s*$/.exec(u)??[];if(D===void 0||n===void 0)throw new p.eb('--header must be\
 "Name: value", in quotes.');return[D,n]}}),84980:((R,v,t)=>{t.d(v,{R8:()=>r,Rh:()=>d,cv:()=>E});var _=t(39798),O=t(12563),m=t(6667),p=t(68445);function E(i){(0,p.y)(`${(0,m.F0)(i)}
`)}function r(i){d({type:"notice",message:i})}function d(i){const u=(0,O.o)(i,(0,_.cE)(process.stderr));u!==void 0&&process.stderr.write(`${u}
`)}}),52396:((R,v,t)=>{t.d(v,{S_:()=>r,cK:()=>p,pg:()=>d,sy:()=>E});var _=t(78552),O=t(59553);const m=({_meta:i})=>(0,O.D7)(i?.ui);function p(i){const u={"MCP Apps":m(i).resourceUri??i._meta?.["ui/res\
ourceUri"],"Apps SDK":i._meta?.["openai/outputTemplate"]};return new Map(Object.entries(u).flatMap(([D,n])=>typeof n=="string"?[[D,n]]:[]))}function E({tools:i}){return[...new Set(i.flatMap(u=>[...p(u).
values()]))]}function r(i,u){const{visibility:D}=m(u);return i==="model"&&u._meta?.["openai/visibility"]==="private"?!1:!Array.isArray(D)||D.includes(i)}function d(i,u){const D=async n=>{const{contents:P}=await u(
n),[e]=(0,O.Of)(P);if(!(0,O.OW)(e))return{uri:n,error:"it has no contents"};const{mimeType:a,_meta:o}=e;return{uri:n,...typeof a=="string"&&{mimeType:a},...(0,O.OW)(o)&&{_meta:o}}};return Promise.all(
E(i).map(n=>D(n).catch(P=>({uri:n,error:(0,_.bD)(P)}))))}}),96639:((R,v,t)=>{t.d(v,{$z:()=>p,Po:()=>i,V2:()=>E,zO:()=>d});var _=t(67637),O=t(54090),m=t(28139);const p=n=>(0,m.s)(n).slice(0,2),E=n=>n===
"enum"||n==="const",r=n=>n.slice(-2).join(`
`);function d(n,P,e=[]){if(typeof n=="string")return P(n,e);if(Array.isArray(n))return n.map(o=>d(o,P,e));if(typeof n!="object"||n===null)return n;const a=Object.entries(n).map(([o,h])=>[o,d(h,P,[...e,
o])]);return Object.fromEntries(a)}function i(n,P){const[e,a]=[D(n),D(P)];return[u(n,e,a,P.hidden_values),u(P,a,e,n.hidden_values)]}function u(n,P,e,a){const o=new Map;for(const[h,f]of e){const c=E(h.
split(`
`).at(-1))?a:void 0,s=[...f].filter(M=>M.includes(_.RG)),l=s.length>0?[...P.get(h)??[]].filter(M=>!f.has(M)):[];for(const M of s.filter(g=>!P.get(h)?.has(g))){const g=c?l.filter(T=>c.includes(p(T))&&(0,_.
er)(T,M,_.vE)===M):l.filter(T=>(0,_.er)(T,M)===M).slice(0,1);for(const T of g)o.set(`${h}
${T}`,M)}}return o.size===0?n:d(n,(h,f)=>o.get(`${r(f)}
${h}`)??h)}function D(n){const P=new Map,e=[[n,[]]];for(const[a,o]of e)if(typeof a=="string"&&(0,O.ph)(P,r(o),()=>new Set).add(a),!(typeof a!="object"||a===null))for(const[h,f]of Object.entries(a))e.push(
[f,Array.isArray(a)?o:[...o.slice(-1),h]]);return P}}),96395:((R,v,t)=>{t.d(v,{Y4:()=>u,gr:()=>n,mt:()=>P});var _=t(73024),O=t(48161),m=t(76760),p=t(80826),E=t(28139);const r=e=>(0,E.s)(e).slice(0,8),
d="any";function i({cwd:e,folder:a}){const o=(0,m.join)((0,O.tmpdir)(),`mcp-eval-unfinished-${r(`${process.getuid?.()} ${e}`)}`);return a?[(0,m.resolve)(e,a),o]:[o]}function u(e){const{suiteName:a,fixtures:o}=e,
h=`${(0,p.s)(Date.now())}_${r(a)}-${o?r(o):d}.unfinished`;for(const f of i(e))try{(0,_.mkdirSync)(f,{recursive:!0}),(0,_.writeFileSync)((0,m.join)(f,h),"");return}catch{}}function D(e){const a=e.fixtures?
`${r(e.fixtures)}|${d}`:"\\w+",o=new RegExp(`^(.+Z)_${r(e.suiteName)}-(?:${a})\\.unfinished$`);return i(e).flatMap(h=>((0,_.existsSync)(`${h}/.`)?(0,_.readdirSync)(h):[]).flatMap(f=>{const c=o.exec(f)?.[1];
return c?[{path:(0,m.join)(h,f),time:c}]:[]}))}function n(e,a){for(const{path:h,time:f}of D(e))f<=(0,p.s)(a)&&(0,_.rmSync)(h,{force:!0});const o=i(e).at(-1)??"";(0,_.existsSync)(o)&&(0,_.readdirSync)(
o).length===0&&(0,_.rmSync)(o,{recursive:!0,force:!0})}function P(e,a){return D(e).some(({time:o})=>o>(0,p.s)(a))}}),29709:((R,v,t)=>{t.d(v,{N:()=>m,O:()=>O});var _=t(72932);function O({config:p,options:E}){
const r={..._.a$,...p.settings};return{gate:(0,_.K$)(r),timeout:r.timeout,mask:p.mask,probe:r.probe,probe_skip:p.probe?.skip??[],overridden:Object.keys(E.overrides??{})}}function m(p,E){return!p?.configured?.
probe||E.options.overrides?.probe!==void 0?E:{...E,settings:{...E.settings,probe:!0}}}}),38642:((R,v,t)=>{t.r(v),t.d(v,{NO_BASELINE:()=>d,decideWithHistory:()=>n,evaluateProject:()=>D,gateOnHistory:()=>e,
recallOutcome:()=>P});var _=t(72932),O=t(53698),m=t(96395),p=t(29709),E=t(58466),r=t(99035);const d={state:"none"},i=30,u=()=>Promise.all([t.e(8815),t.e(5725),t.e(2542),t.e(1318)]).then(t.bind(t,22542));
async function D(o,h,f={}){const{baseline:c=d}=f;setImmediate(u),(0,E.beginIn)(o,(0,E.attemptName)(f));const s=c.state==="found"?c.record:void 0,l=await(0,r.og)((0,p.N)(s,o),{...f,baseline:s}),M=await n(
o,h,l,f);return await h.save(M.record),M}async function n(o,h,f,{baseline:c=d,withTrend:s}={}){const{settings:l,env:M}=o,g=Math.max(l.lookback_runs,c.state==="found"?c.record.settings.lookback_runs:1),
T=f.history??await h.before(f,Math.max(g-1,s?i:0)),A=(0,p.O)(o),L={...f,configured:{...A,...f.configured,gate:A.gate,overridden:A.overridden}};return(await u()).decideOutcome({record:L,baseline:c,history:T,
settings:l,isCi:(0,r.Xt)(M)})}async function P(o,h,f){const c=f.comparison?.base_run_id,s=c===void 0?void 0:await h.find(c),l=s?{state:"found",record:s}:d,M={...o,settings:{...o.settings,...f.settings}},
g=await n(M,h,f,{baseline:l,withTrend:!0});return f.gate?{...g,record:f,comparison:f.comparison,verdict:f.gate}:g}async function e(o,h,f=r.HO){const{config:c,options:s}=o,l=s.overrides?.lookback_runs??
c.settings.lookback_runs??_.t$,M=y=>f===r.HO?(0,r.gl)(y):y.suite_name===f&&!y.shard,g=!!(s.overrides?.fixtures??c.settings.fixtures),T=await h.newest(y=>M(y)&&y.fixtures===o.settings.fixtures)??(g&&f===
r.HO?void 0:await h.newest(M)),{min_pass_rate:A}=o.settings,L={...(0,E.attemptOf)(o,f),fixtures:s.overrides?.fixtures&&o.settings.fixtures};if(T&&(0,m.mt)(L,T.started_at))return{record:T,verdict:(0,O.
Mr)("the newest run did not finish, or could not be stored. Run it again",A)};const I=(0,O.Au)({record:T,history:T&&await h.before(T,l-1),settings:{...o.settings,lookback_runs:l},isCi:(0,r.Xt)(o.env)}),
$=[...T?.gate?.reasons.filter(y=>a(y,T))??[],...I.reasons];return{record:T,verdict:{...I,passed:$.length===0,reasons:$,waived:T?.gate?.waived}}}function a({rule:o},{settings:h,passed:f,total_cases:c}){
return o==="pass_rate"?f/c>=h.min_pass_rate:["baseline","probes",..._.Rp].includes(o)}}),58466:((R,v,t)=>{t.r(v),t.d(v,{attemptName:()=>g,attemptOf:()=>T,beginIn:()=>l,createHistoryFolders:()=>s,newestIn:()=>A,
withHistory:()=>c});var _=t(73024),O=t(76760),m=t(76132),p=t(86344),E=t(80826),r=t(92049);const d=".partial.json";function i(I,j,$){const y=(0,O.join)(I,j),U=()=>((0,_.existsSync)(y)?(0,_.readdirSync)(
y):[]).filter(C=>C.endsWith(".json")).sort().reverse(),x=C=>(0,r.q)((0,O.join)(y,C),()=>u((0,O.join)(y,C)),$);return{async save(C){(0,p.jH)(I,j),(0,p.vK)((0,O.join)(y,`${(0,E.s)(C.ended_at)}_${C.run_id}${C.
partial?d:".json"}`),JSON.stringify(C));const W=U().filter(w=>w.endsWith(d)===C.partial).slice(r.u);for(const w of W)await x(w)&&(0,_.rmSync)((0,O.join)(y,w),{force:!0})},async find(C){const W=U().find(
w=>w.includes(`_${C}`));return W===void 0?void 0:x(W)},async*newestFirst(){for(const C of U()){const W=await x(C);W&&(yield W)}},close(){}}}function u(I){try{return(0,_.readFileSync)(I,"utf8")}catch(j){
if(j.code==="ENOENT")return;throw j}}var D=t(15382),n=t(87860),P=t(78552),e=t(53698),a=t(96395),o=t(46384),h=t(99035);const f=4;async function c(I,j,$){const{cwd:y,settings:U}=I,x=(0,m.j)(j),C=(0,O.resolve)(
y,U.history_dir),W=i(C,"bases",x),w=U.db?(await t.e(2930).then(t.bind(t,62930))).openSqliteStore((0,O.resolve)(y,U.db),y,x):i(C,"runs",x),N={bases:W,async save(S,K=S.started_at){try{await w.save(S),(0,a.
gr)(T(I,S.shard?M:S.suite_name),K)}catch(B){j(`The run could not be stored: ${(0,P.bD)(B)}`)}},find:async S=>S.length<f?void 0:await w.find(S)??W.find(S),async load(S){const K=(0,O.resolve)(y,(0,o.projectPath)(
y,S));if((0,_.existsSync)(K)&&(0,_.statSync)(K).isFile())return L(K,S);const B=await N.find(S);if(B)return B;throw new P.eb(`"${S}" is neither a record's path nor the id of a run in ${U.db??U.history_dir}\
.`)},newest:(S=()=>!0)=>A(w,S),async before(S,K){const B=[];if(K<1)return B;for await(const F of w.newestFirst())if(F.ended_at<=S.ended_at&&B.push(...(0,e.K6)(S,[F]).map(D.lj)),B.length===K)break;return B}};
return $(N).finally(w.close)}function s({cwd:I,settings:j},$=["runs"]){if(!j.db)for(const y of $)(0,p.jH)((0,O.resolve)(I,j.history_dir),y)}function l(I,j){try{s(I)}catch{}(0,a.Y4)(T(I,j))}const M="a \
shard";function g(I={}){return I.shard?M:(0,n.G)({...I,shard:void 0})||h.HO}function T({cwd:I,settings:j},$){const y=j.db?void 0:j.history_dir;return{cwd:I,folder:y,suiteName:$,fixtures:j.fixtures}}async function A(I,j){
for await(const $ of I.newestFirst())if(j($))return $}async function L(I,j){const{parseRecord:$}=await t.e(1760).then(t.bind(t,61760));try{return $(new TextDecoder().decode((0,_.readFileSync)(I)))}catch(y){
throw new P.eb(`Cannot read ${j}: ${(0,P.bD)(y)}`)}}}),85810:((R,v,t)=>{t.d(v,{e:()=>p,n:()=>m});var _=t(72932),O=t(39201);function m(E,r){const{options:d,settings:i}=E,{history_dir:u,db:D,setup:n,...P}=d.
overrides??{},e=r.state==="found"?r.record:void 0,a=e?.commit&&!e.dirty?{base:e.commit.slice(0,12),setup:d.overrides?.setup}:{baseline:e?.run_id},o={config:d.config,...P,...a},h=Object.entries(o).flatMap(
([f,c])=>{if(f==="probe")return c?"--probe":"--no-probe";const s=f==="fixtures"?i.fixtures:String(c)||"none";return c===void 0?[]:[`--${(0,_.fS)(f)}`,p(s)]});return(0,O.s)(E).text(["mcp-eval run",...h].
join(" "))}function p(E){return/^[\w./:=,@+-]+$/.test(E)?E:`'${E.replaceAll("'",String.raw`'\''`)}'`}}),92049:((R,v,t)=>{t.d(v,{q:()=>m,u:()=>O});var _=t(78552);const O=200;async function m(p,E,r){const{
parseRecord:d}=await t.e(1760).then(t.bind(t,61760));try{const i=E();return i===void 0?void 0:d(i)}catch(i){r(`Skipped the stored run ${p}: ${(0,_.bD)(i)}`);return}}}),27518:((R,v,t)=>{t.d(v,{B:()=>m,
E:()=>O});const _={console:async()=>(await Promise.all([t.e(5725),t.e(3698),t.e(3173),t.e(4335)]).then(t.bind(t,64335))).renderConsole,json:async()=>(await t.e(3106).then(t.bind(t,63106))).renderJson,
markdown:async()=>(await Promise.all([t.e(5725),t.e(3698),t.e(3173),t.e(8324)]).then(t.bind(t,58324))).renderMarkdown,html:async()=>(await Promise.all([t.e(5725),t.e(3698),t.e(3173),t.e(6030)]).then(t.
bind(t,36030))).renderHtml,junit:async()=>(await Promise.all([t.e(5725),t.e(3489),t.e(3698),t.e(3173),t.e(7954)]).then(t.bind(t,17954))).renderJunit},O=Object.keys(_);async function m(p,E,r={}){return(await _[p]())(
E,r)}}),39798:((R,v,t)=>{t.d(v,{$b:()=>o,XG:()=>P,Yj:()=>h,cE:()=>n,qV:()=>D,wh:()=>e,y9:()=>f});var _=t(57975),O=t(6667),m=t(84097);const p={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"b\
old"},E=60,r=25,d=200,i=10,u=100,D=(c,s)=>s;function n(c){const{FORCE_COLOR:s}=process.env;return s===void 0?c.isTTY===!0&&c.hasColors():!/^(?:0|false)$/.test(s)}function P(c){return c?(s,l)=>(0,_.styleText)(
p[s],l,{validateStream:!1}):D}function e(c,s){return c.map(l=>{const M=(0,O.jQ)((0,m.Cp)(l));return typeof l=="string"?M:s("name"in l?"strong":"quiet",M)}).join("")}function a(c){return c.map(s=>`  ${s}`)}
function o(c,s){const l=c.map(g=>g.map(T=>e(T,D))),M=(l[0]??[]).map((g,T)=>Math.max(...l.map(A=>A[T]?.length??0)));return l.map((g,T)=>{const A=g.map((L,I)=>L.padEnd(M[I]??0)).join("   ");return T===0?
s("quiet",A.trimEnd()):A.trimEnd()})}function h(c,s){switch(c.kind){case"text":return[e(c.text,s)];case"table":return a(o(c.rows,s));case"code":return(0,m.TV)(c,E).map(l=>`${s("quiet","\u2502")} ${l}`);case"\
file":{const l=(0,m.c0)(c);return l.length<=r&&l.every(g=>g.length<=d)?[s("quiet",`${c.title}:`),...a(l)]:[s("quiet",`${c.title}: in the JSON and HTML reports.`)]}case"diff":return a((0,m.TV)(c,E).map(
l=>{const M=(0,m.gG)(l);return M?s(M,l):l}))}}function f({title:c,tone:s,folded:l,items:M},g){const T=M.slice(0,l?i:u),A=T.flatMap((L,I)=>{const j=(L.details?.()??[]).flatMap(y=>h(y,g)),$=j.length>0&&
I<T.length-1?[""]:[];return[...a([e(L.title,g),...a(j)]),...$]});return T.length<M.length&&A.push(g("quiet",`  and ${M.length-T.length} more, which --format html lists`)),[g(s,l?c:g("strong",c)),...A]}}),
12563:((R,v,t)=>{t.d(v,{o:()=>E});var _=t(50110),O=t(39798),m=t(6667),p=t(88519);function E(r,d){const i=(0,O.XG)(d);if(r.type==="notice")return i("warn",(0,m.F0)(r.message));if(r.type==="run-started")
return r.total>1?i("quiet",`Running ${(0,_.U9)(r.total,"case")}`):void 0;const{result:u,done:D,total:n}=r,{mark:P,tone:e,word:a}=p.f[u.status],o=[...e==="good"?[]:[a],...(0,p.PC)(u),(0,p.p0)(u.duration_ms)],
h=i("quiet",`${String(D).padStart(String(n).length)}/${n}`),f=(0,O.wh)([u.case_name],i);return(0,m.pq)(`${i(e,P)} ${h} ${f} ${i("quiet",`(${o.join(", ")})`)}`)}}),6667:((R,v,t)=>{t.d(v,{F0:()=>i,jQ:()=>r,
pq:()=>d});var _=t(59553);const O=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,m=String.raw`\p{Default_Ignorable_Code_Point}`,p=new RegExp(String.raw`^([\t\p{Zs}${m}]*:)(?=${m}*:.*:${m}*:)`,
"gmu"),E=new RegExp(String.raw`(#${m}*#${m}*(?:vso)?)\[`,"gu");function r(u){return u.replace(O,D=>D==="\r"?"\\r":(0,_.Vg)(D))}function d(u){return u.replace(p,"$1\\").replace(E,"$1\\[")}function i(u){
return d(r(u.replaceAll(`\r
`,`
`)))}}),84097:((R,v,t)=>{t.d(v,{Cp:()=>r,TV:()=>o,Xe:()=>i,c0:()=>h,gG:()=>c,m8:()=>n,n8:()=>u,wW:()=>D});var _=t(50110),O=t(6667);const m=2e3,p=200,E=500;function r(s){return typeof s=="string"?d(s,m):
"name"in s?d(s.name,p):d(s.place,E)}function d(s,l){return(0,_.$Q)(s,l).replace(/\r?\n|\t/g," ")}function i(s){return s.flatMap(l=>typeof l!="string"?[{text:r(l),code:!0}]:r(l).split(/`([^`]+)`/).map(
(M,g)=>({text:M,code:g%2===1})))}function u(...s){return{kind:"text",text:s}}function D(s,l){const[M="",...g]=l.trim().split(/\r?\n/),T=g.length>0?[{kind:"code",text:g.join(`
`)}]:[];return[u(...s,M),...T]}function n(s,l,M,g){return{title:(0,_.U9)(s.length,M,g),tone:l,folded:l==="good"||l==="quiet",items:s}}const P=500;function e(s,l){return s.kind==="diff"?0:s.tail?l:Math.
floor(l/2)}function a(s,l){return s.length<=l?s:`\u2026${s.slice(-l).replace(/^[\udc00-\udfff]/,"")}`}function o(s,l){const M=s.text.replace(/\n$/,"").split(s.kind==="code"?/\r?\n/:`
`),g=M.length-l;g>1&&M.splice(l-e(s,l),g,`\u2026 ${g} lines left out`);const T=s.kind==="diff"?[`@@ -${s.from} +${s.to} @@`]:[],A=s.kind==="code"&&s.tail?a:_.$Q;return[...T,...M.map(L=>(0,O.jQ)(A(L,P)))]}
function h({text:s}){return s.trimEnd().split(`
`).map(O.jQ)}const f={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function c(s){return f[s.charAt(0)]}}),88519:((R,v,t)=>{t.d(v,{Ej:()=>d,Fb:()=>p,PC:()=>O,WR:()=>u,f:()=>_,fN:()=>i,p0:()=>r,t2:()=>m,
x8:()=>D});const _={pass:{word:"passed",mark:"\u2713",tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"\
!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};function O({mode:n,reused:P,trials:e}){const a=[];return n==="simulation"&&a.push("simulated"),n==="transcript"&&a.push("recorded transcrip\
t"),P&&a.push("reused answers"),e&&e.total>1&&a.push(`${e.passed} of ${e.total} trials passed, ${e.required} required`),a}function m(n,...P){const e=[...P,...O(n)];return[{name:n.case_name},e.length>0?
` (${e.join(", ")})`:""]}function p(n,P){return[{name:n}," \u203A ",{name:P}]}function E(n,P){return Number(n.toFixed(P))}function r(n){return n<999.5?`${Math.round(n)} ms`:`${E(n/1e3,1)} s`}function d(n){
return n<1e3?`${n} B`:`${E(n/1e3,1)} kB`}function i(n){return String(E(n,3))}function u(n){return`${E(n*100,1)} points`}function D(n,P=String){return n===0?"":`${n>0?"+":"\u2212"}${P(Math.abs(n))}`}}),
70370:((R,v,t)=>{t.d(v,{A:()=>m});class _{value;next;constructor(d){this.value=d}}class O{#t;#n;#e;constructor(){this.clear()}enqueue(d){const i=new _(d);this.#t?(this.#n.next=i,this.#n=i):(this.#t=i,
this.#n=i),this.#e++}dequeue(){const d=this.#t;if(d)return this.#t=this.#t.next,this.#e--,this.#t||(this.#n=void 0),d.value}peek(){if(this.#t)return this.#t.value}clear(){this.#t=void 0,this.#n=void 0,
this.#e=0}get size(){return this.#e}*[Symbol.iterator](){let d=this.#t;for(;d;)yield d.value,d=d.next}*drain(){for(;this.#t;)yield this.dequeue()}}function m(r){let d=!1;if(typeof r=="object"&&({concurrency:r,
rejectOnClear:d=!1}=r),E(r),typeof d!="boolean")throw new TypeError("Expected `rejectOnClear` to be a boolean");const i=new O;let u=0;const D=()=>{u<r&&i.size>0&&(u++,i.dequeue().run())},n=()=>{u--,D()},
P=async(o,h,f)=>{const c=(async()=>o(...f))();h(c);try{await c}catch{}n()},e=(o,h,f,c)=>{const s={reject:f};new Promise(l=>{s.run=l,i.enqueue(s)}).then(P.bind(void 0,o,h,c)),u<r&&D()},a=(o,...h)=>new Promise(
(f,c)=>{e(o,f,c,h)});return Object.defineProperties(a,{activeCount:{get:()=>u},pendingCount:{get:()=>i.size},clearQueue:{value(){if(!d){i.clear();return}const o=AbortSignal.abort().reason;for(;i.size>
0;)i.dequeue().reject(o)}},concurrency:{get:()=>r,set(o){E(o),r=o,queueMicrotask(()=>{for(;u<r&&i.size>0;)D()})}},map:{async value(o,h){const f=[];try{Array.from(o,(c,s)=>{const l=a(h,c,s);return f.push(
l),l})}catch(c){for(const s of f)s.catch(()=>{});throw c}return Promise.all(f)}}}),a}function p(r,d){const i=m(d),u=(...D)=>i(()=>r(...D));return Object.defineProperty(u,"clearQueue",{value:i.clearQueue}),
u}function E(r){if(!((Number.isInteger(r)||r===Number.POSITIVE_INFINITY)&&r>0))throw new TypeError("Expected `concurrency` to be a number from 1 and up")}}),73102:((R,v,t)=>{t.d(v,{w$:()=>r});var _=t(
88532),O=t(56985),m=t(43759),p=t(94343);const E=_.xI("ZodMiniISODateTime",(e,a)=>{O.Ko.init(e,a),p.zUr.init(e,a)});function r(e){return m.G1(E,e)}const d=null;function i(e){return core._isoDate(d,e)}const u=null;
function D(e){return core._isoTime(u,e)}const n=null;function P(e){return core._isoDuration(n,e)}})};
