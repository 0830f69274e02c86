"use strict";exports.id=1628,exports.ids=[1628],exports.modules={21628:((V,j,t)=>{t.r(j),t.d(j,{runEvaluation:()=>X});var u=t(76760),v=t(58500),E=t(70370),D=t(38642),M=t(58466),g=t(46384),L=t(76132),d=t(27518),T=t(
39798),$=t(12563),s=t(57192),f=t(86344),r=t(52299),l=t(78552),i=t(59553),m=t(50110);const o=80;function a(y,I){return e(y.map((_,R)=>{if(!(0,i.OW)(_))throw new l.eb(`testCases[${R}] is not a test case`);
if(_.name)return I.text(String(_.name));const C=I.text(String(n(_)??"")).replace(/\s+/g," ").trim();return(0,m.$Q)(C,o)||"unnamed"}))}function n(y){return!("turns"in y)||!Array.isArray(y.turns)?"input"in
y?y.input:void 0:y.turns.find(I=>I?.role==="user")?.content}function e(y){const I=new Set(y),_=new Map;return y.map(R=>{let C=(_.get(R)??0)+1;for(;C>1&&I.has(`${R} (${C})`);)C++;return _.set(R,C),C===
1?R:`${R} (${C})`})}var h=t(38200),O=t(89626),P=t(71204),U=t(14618),H=t(34387),S=t(2657),W=t(23992),N=t(69118);async function A(y,I,_,R){const C=Date.now(),{mcpServers:z,errorConfig:Y,displayConfig:b}=R.
options,G=z&&!y.mcpServers?.length?{...y,mcpServers:z}:y,nt=R.metrics.filter(at=>(0,N.Pn)(at,G)),et={transcript:[],live_calls:0,reused_calls:0,input_tokens:0,output_tokens:0,answers:[]};let tt;async function st(at){
const{name:pt,threshold:mt,strictMode:Et,evaluationModel:Ot}=at,ut={name:pt,threshold:mt,strictMode:Et,evaluationModel:Ot,skipped:!1};try{tt??=(0,N.$y)(G,R.redactor);const ct=await(0,N.z7)(at,tt,p(at,
et,R),R.redactor);return(b?.verboseMode??at.verboseMode)&&(0,N.jt)(`${_}: ${ct.verboseLogs}`),{...ut,...ct}}catch(ct){const ft=ct instanceof P.$&&Y?.skipOnMissingParams===!0;if(!ft&&!Y?.ignoreErrors)throw x(
_,ct);return{...ut,success:!1,skipped:ft,error:(0,S.Wo)(ct,R.redactor)}}}const J=await Promise.all(nt.map(st)),Z=(0,U.TM)(G),{status:B,error:k}=c(J,Z),{input:rt,actualOutput:ot,expectedOutput:it,retrievalContext:ht,
turns:gt}=G;return{testResult:{name:G.name??`test_case_${I}`,success:B==="pass",metricsData:J,error:k,conversational:Z,index:I,...Z?{turns:gt}:{input:rt,actualOutput:ot,expectedOutput:it,context:G.context,
retrievalContext:ht}},caseRecord:{case_name:_,status:B,mode:"transcript",duration_ms:Date.now()-C,steps:[],error:k,servers:[],volatile:{literals:{},patterns:[],at:C},models:tt&&{...et,transcript:(0,O.
Hp)(tt.transcript)},metrics:B==="skip"?void 0:w(nt,J)}}}function c(y,I){if(y.length===0)return{status:"error",error:`No metric fits: ${I?"a conversation needs MultiTurnMCPUseMetric or MCPTaskCompletio\
nMetric":"a single-turn case needs MCPUseMetric"}`};const _=y.find(({error:R})=>R!==void 0);return _?{status:_.skipped?"skip":"error",error:_.error}:{status:y.some(({success:R})=>R===!1)?"fail":"pass"}}
function w(y,I){const _=e(y.map(({formula:R})=>R));return I.map(({score:R=null,threshold:C,success:z,reason:Y,error:b},G)=>({name:_[G],score:R,threshold:C,passed:z!==!1,reason:Y,error:b}))}function p(y,I,_){
const{variables:R,redactor:C,historyDir:z,notice:Y,inTurn:b}=_,{useCache:G=!1,writeCache:nt=!0}=_.options.cacheConfig??{},et=(0,N.Pb)(y.model,R,C,{notice:Y,onReply({input:B,output:k}){I.input_tokens+=
B,I.output_tokens+=k}}),tt=B=>(I.live_calls++,b(()=>et(B))),st=F(y,_.metrics),J=()=>{I.reused_calls++},Z=(0,h.J)({historyDir:z,read:G,write:nt,noteReuse:J,notice:Y});return(0,H.a7)(tt,Z,C,({instructions:B,
schema:k,evidence:rt})=>[W.A.version,st,B,k,rt])}function F(y,I){const _=({model:C,evaluationModel:z})=>`${z} ${typeof C=="function"?C:C.base_url??""}`;return`${[...new Set(I.filter(C=>_(C)===_(y)).map(
({model:C})=>C))].indexOf(y.model)} ${_(y)}`}function x(y,I){const _=I instanceof P.$?P.$:Error;return new _(`Case "${y}": ${(0,l.bD)(I)}`,{cause:I})}const Q="evaluate()",K="evaluate",q=20;async function X(y,I,_){
const R=Date.now(),C=await(0,g.openProject)({cwd:process.cwd(),env:process.env}),{cwd:z,variables:Y,settings:b}=C,G=(0,r.Yc)(z),nt=(0,N.FW)(I,Y),et=(0,L.j)(B=>(0,N.jt)(nt.text(B))),tt=(0,u.resolve)(z,
b.history_dir),st=await dt(y,{metrics:I,options:_,variables:Y,redactor:nt,historyDir:tt,notice:et}),J=(0,s.y)({...await G,suite_name:_.identifier??K,fixtures:Q,started_at:R,cases:st.map(({caseRecord:B})=>B),
settings:b}),Z=await(0,M.withHistory)(C,et,async B=>{const k=await(0,D.decideWithHistory)(C,B,J);return await B.save(k.record),k});return await lt(Z,_.displayConfig),{testResults:st.map(({testResult:B})=>B),
passed:Z.verdict.passed,record:Z.record,testRunId:J.run_id,confidentLink:null}}async function dt(y,I){const{asyncConfig:_,displayConfig:R}=I.options,{maxConcurrent:C=q,runAsync:z=!0,throttleValue:Y=0}=_??
{},b=z?C:1,[G,nt,et]=[(0,E.A)(b),(0,E.A)(b),(0,E.A)(1)],tt=a(y,I.redactor),st=rt=>{const ot=(R?.showIndicator??!0)&&(0,$.o)(rt,(0,T.cE)(process.stderr));ot&&process.stderr.write(`${ot}
`)},J=new AbortController,Z=rt=>nt(()=>(J.signal.throwIfAborted(),rt())),B=y.length;let k=0;return st({type:"run-started",total:B}),G.map(y,async(rt,ot)=>{try{Y>0&&ot>0&&await et(()=>(0,v.setTimeout)(
Y*1e3,null,J)),J.signal.throwIfAborted();const it=await A(rt,ot,tt[ot],{...I,inTurn:Z});return J.signal.throwIfAborted(),st({type:"case-finished",result:it.caseRecord,done:++k,total:B}),it}catch(it){throw J.
abort(it),J.signal.reason}})}async function lt(y,I={}){const{printResults:_=!0,fileOutputDir:R,fileType:C="md"}=I;_&&process.stdout.write(await(0,d.B)("console",y,{color:(0,T.cE)(process.stdout)})),R&&
(0,f.vK)((0,u.join)(R,`${y.record.run_id}.${C}`),await(0,d.B)("markdown",y))}}),38200:((V,j,t)=>{t.d(j,{J:()=>$,T:()=>d});var u=t(51455),v=t(76760),E=t(78552),D=t(86344),M=t(28139),g=t(59553),L=t(65635);
function d(s,f){const r=new Map(s.map(({request_hash:n,answer:e})=>[n,e])),l=new Map,i=new Map,m=new Map;let o=0;const a=n=>{const e=(0,M.s)(n),h=i.get(e)??0;return i.set(e,h+1),h===0?e:(0,M.s)(`${e} ${h}`)};
return{keyOf(n){const e=JSON.stringify([f,n]),[h,O]=[a(e),(0,L.l)(e)];return O!==e&&m.set(h,a(O)),h},find:n=>r.get(n)??r.get(m.get(n)??n),add:(n,e)=>{l.set(n,e)},noteReuse(n,e){o++,l.set(n,e)},answers:()=>[
...l].map(([n,e])=>({request_hash:n,answer:e})),reusedCalls:()=>o}}const T="judge-cache";function $({historyDir:s,read:f,write:r,noteReuse:l,notice:i}){const m=o=>(0,v.join)(s,T,`${o}.json`);return{keyOf:o=>(0,M.
s)(JSON.stringify(o)),find:o=>f?(0,u.readFile)(m(o),"utf8").then(g.qF,()=>{}):void 0,add(o,a){if(r)try{(0,D.jH)(s,T),(0,D.vK)(m(o),JSON.stringify(a))}catch(n){const e=n.code??(0,E.bD)(n);i(`The judge'\
s answers cannot be cached in ${s}: ${e}`)}},noteReuse:l}}}),65635:((V,j,t)=>{t.d(j,{a:()=>d,l:()=>L});var u=t(70289),v=t(28139),E=t(59553),D=t(11816);const M=/⟦[^⟦⟧]*⟧/g,g=4;function L(s){return s.
replace(/\+times:[0-9a-f]{64}/g,"")}function d(s,f,r){const l=$(f),i=new Set,m=new Map,o=new Map,a=new Map;let n="",e="",h=0;function O(c,w){if(i.has(c))return;const p=`\u27E6${w}${c.length<g?` ${Buffer.
from(c).toString("hex")}`:""}\u27E7`;m.set(p,c),o.has(c)||o.set(c,p)}function P(c,w){const p=(a.get(c)??0)+1;if(a.set(c,p),O(w,`${c} ${p}`),c!=="masked")return;const F=(w.match(/[\w-]{4,}/g)??[]).filter(
x=>!l.includes(x));for(const[x,Q]of F.entries())O(Q,`${c} ${p}.${x}`)}function U(c){return(0,u.gC)(c,s,(w,p)=>i.has(p)?p:(P(w,p),w==="timestamp"&&(e=(0,v.s)(e+(0,u.UN)(p,s))),w==="uuid"?o.get(p):`<${w}\
>`))}function H(c){(0,u.gC)(c,s,(w,p)=>(o.has(p)||i.add(p),p))}function S(c,w){const p=new Map;for(const[x,Q]of o)c.includes((0,E.AF)(x))&&p.set((0,E.AF)(x),w(Q,(0,E.AF)(x)));if(p.size===0)return c;const F=[
...p.keys()].sort((x,Q)=>Q.length-x.length);return c.replace(new RegExp(F.map(T).join("|"),"g"),x=>p.get(x))}const W=c=>S(JSON.stringify(c),w=>w);function N(c){return H($(c)),W(c)}function A(c){if(c.role!==
"tool")return[c.role,N(c.text)];const{name:w,arguments:p,failed:F,stubbed:x}=c.call;return[N([w,p,F!==void 0]),x?N(c.result):U(c.result)]}for(const[c,w]of Object.entries(s.literals))P(w,c);return H(l),
{hide:W,digest(c){for(const w of c.slice(h))n=(0,v.s)(JSON.stringify([n,A(w).map(r)]));return h=c.length,e?`${n}+times:${e}`:n},reveal(c){if(!c.match(M)?.some(w=>!m.has(w)))return(0,E.qF)(c.replace(M,
w=>(0,E.AF)(m.get(w))))},blur:c=>S((0,u.gC)(c,s),(w,p)=>p.length<g?p:"<masked>")}}function T(s){return`${/^\w/.test(s)?String.raw`(?<!(?<!\\)\w)`:""}${(0,D.$)(s)}${/\w$/.test(s)?String.raw`(?!\w)`:""}`}
function $(s){const f=[JSON.stringify(s)];return(0,E.to)(s,r=>f.push(r)),f.join(`
`)}}),34387:((V,j,t)=>{t.d(j,{Jx:()=>v,Z7:()=>M,a7:()=>E,qv:()=>L});var u=t(59553);async function v(d,{request:T,read:$,ask:s}){const f=d.keyOf(T),r=await d.find(f),l=r===void 0?void 0:$(r);if(r!==void 0&&
l!==void 0)return d.noteReuse(f,r),l;const{value:i,stored:m}=await s();return m!==void 0&&d.add(f,m),i}function E(d,T,$,s){return f=>v(T,{request:s(f),read:f.parse,ask:()=>d({...f,parse(r){const l=f.parse(
r);return l===void 0?void 0:{value:l,stored:$.value(r)}}})})}const D={text:"text","tool-call":"input"};function M(d,T){return d.map($=>$.type==="tool-call"?{...$,input:T.hide($.input)}:$.type==="text"?
{...$,text:T.hide($.text)}:$)}function g(d){return(0,u.OW)(d)&&d.type==="reasoning"&&(0,u.OW)(d.providerOptions)&&"anthropic"in d.providerOptions}function L(d,T){if(!Array.isArray(d)||d.length===0)return;
const $=d.filter(s=>!g(s)).map(s=>{if(!(0,u.OW)(s))return;if(s.type==="reasoning")return s;const f=D[String(s.type)],r=f&&T.reveal(String(s[f]));return f&&r!==void 0?{...s,[f]:r}:void 0});return $.includes(
void 0)?void 0:$}}),96395:((V,j,t)=>{t.d(j,{Y4:()=>T,gr:()=>s,mt:()=>f});var u=t(73024),v=t(48161),E=t(76760),D=t(80826),M=t(28139);const g=r=>(0,M.s)(r).slice(0,8),L="any";function d({cwd:r,folder:l}){
const i=(0,E.join)((0,v.tmpdir)(),`mcp-eval-unfinished-${g(`${process.getuid?.()} ${r}`)}`);return l?[(0,E.resolve)(r,l),i]:[i]}function T(r){const{suiteName:l,fixtures:i}=r,m=`${(0,D.s)(Date.now())}_${g(
l)}-${i?g(i):L}.unfinished`;for(const o of d(r))try{(0,u.mkdirSync)(o,{recursive:!0}),(0,u.writeFileSync)((0,E.join)(o,m),"");return}catch{}}function $(r){const l=r.fixtures?`${g(r.fixtures)}|${L}`:"\\\
w+",i=new RegExp(`^(.+Z)_${g(r.suiteName)}-(?:${l})\\.unfinished$`);return d(r).flatMap(m=>((0,u.existsSync)(`${m}/.`)?(0,u.readdirSync)(m):[]).flatMap(o=>{const a=i.exec(o)?.[1];return a?[{path:(0,E.
join)(m,o),time:a}]:[]}))}function s(r,l){for(const{path:m,time:o}of $(r))o<=(0,D.s)(l)&&(0,u.rmSync)(m,{force:!0});const i=d(r).at(-1)??"";(0,u.existsSync)(i)&&(0,u.readdirSync)(i).length===0&&(0,u.rmSync)(
i,{recursive:!0,force:!0})}function f(r,l){return $(r).some(({time:i})=>i>(0,D.s)(l))}}),29709:((V,j,t)=>{t.d(j,{N:()=>E,O:()=>v});var u=t(72932);function v({config:D,options:M}){const g={...u.a$,...D.
settings};return{gate:(0,u.K$)(g),timeout:g.timeout,mask:D.mask,probe:g.probe,probe_skip:D.probe?.skip??[],overridden:Object.keys(M.overrides??{})}}function E(D,M){return!D?.configured?.probe||M.options.
overrides?.probe!==void 0?M:{...M,settings:{...M.settings,probe:!0}}}}),38642:((V,j,t)=>{t.r(j),t.d(j,{NO_BASELINE:()=>L,decideWithHistory:()=>s,evaluateProject:()=>$,gateOnHistory:()=>r,recallOutcome:()=>f});
var u=t(72932),v=t(53698),E=t(96395),D=t(29709),M=t(58466),g=t(99035);const L={state:"none"},d=30,T=()=>Promise.all([t.e(8815),t.e(5725),t.e(2542),t.e(1318)]).then(t.bind(t,22542));async function $(i,m,o={}){
const{baseline:a=L}=o;setImmediate(T),(0,M.beginIn)(i,(0,M.attemptName)(o));const n=a.state==="found"?a.record:void 0,e=await(0,g.og)((0,D.N)(n,i),{...o,baseline:n}),h=await s(i,m,e,o);return await m.
save(h.record),h}async function s(i,m,o,{baseline:a=L,withTrend:n}={}){const{settings:e,env:h}=i,O=Math.max(e.lookback_runs,a.state==="found"?a.record.settings.lookback_runs:1),P=o.history??await m.before(
o,Math.max(O-1,n?d:0)),U=(0,D.O)(i),H={...o,configured:{...U,...o.configured,gate:U.gate,overridden:U.overridden}};return(await T()).decideOutcome({record:H,baseline:a,history:P,settings:e,isCi:(0,g.Xt)(
h)})}async function f(i,m,o){const a=o.comparison?.base_run_id,n=a===void 0?void 0:await m.find(a),e=n?{state:"found",record:n}:L,h={...i,settings:{...i.settings,...o.settings}},O=await s(h,m,o,{baseline:e,
withTrend:!0});return o.gate?{...O,record:o,comparison:o.comparison,verdict:o.gate}:O}async function r(i,m,o=g.HO){const{config:a,options:n}=i,e=n.overrides?.lookback_runs??a.settings.lookback_runs??u.
t$,h=A=>o===g.HO?(0,g.gl)(A):A.suite_name===o&&!A.shard,O=!!(n.overrides?.fixtures??a.settings.fixtures),P=await m.newest(A=>h(A)&&A.fixtures===i.settings.fixtures)??(O&&o===g.HO?void 0:await m.newest(
h)),{min_pass_rate:U}=i.settings,H={...(0,M.attemptOf)(i,o),fixtures:n.overrides?.fixtures&&i.settings.fixtures};if(P&&(0,E.mt)(H,P.started_at))return{record:P,verdict:(0,v.Mr)("the newest run did not\
 finish, or could not be stored. Run it again",U)};const S=(0,v.Au)({record:P,history:P&&await m.before(P,e-1),settings:{...i.settings,lookback_runs:e},isCi:(0,g.Xt)(i.env)}),N=[...P?.gate?.reasons.filter(
A=>l(A,P))??[],...S.reasons];return{record:P,verdict:{...S,passed:N.length===0,reasons:N,waived:P?.gate?.waived}}}function l({rule:i},{settings:m,passed:o,total_cases:a}){return i==="pass_rate"?o/a>=m.
min_pass_rate:["baseline","probes",...u.Rp].includes(i)}}),58466:((V,j,t)=>{t.r(j),t.d(j,{attemptName:()=>O,attemptOf:()=>P,beginIn:()=>e,createHistoryFolders:()=>n,newestIn:()=>U,withHistory:()=>a});
var u=t(73024),v=t(76760),E=t(76132),D=t(86344),M=t(80826),g=t(92049);const L=".partial.json";function d(S,W,N){const A=(0,v.join)(S,W),c=()=>((0,u.existsSync)(A)?(0,u.readdirSync)(A):[]).filter(p=>p.
endsWith(".json")).sort().reverse(),w=p=>(0,g.q)((0,v.join)(A,p),()=>T((0,v.join)(A,p)),N);return{async save(p){(0,D.jH)(S,W),(0,D.vK)((0,v.join)(A,`${(0,M.s)(p.ended_at)}_${p.run_id}${p.partial?L:".j\
son"}`),JSON.stringify(p));const F=c().filter(x=>x.endsWith(L)===p.partial).slice(g.u);for(const x of F)await w(x)&&(0,u.rmSync)((0,v.join)(A,x),{force:!0})},async find(p){const F=c().find(x=>x.includes(
`_${p}`));return F===void 0?void 0:w(F)},async*newestFirst(){for(const p of c()){const F=await w(p);F&&(yield F)}},close(){}}}function T(S){try{return(0,u.readFileSync)(S,"utf8")}catch(W){if(W.code===
"ENOENT")return;throw W}}var $=t(15382),s=t(87860),f=t(78552),r=t(53698),l=t(96395),i=t(46384),m=t(99035);const o=4;async function a(S,W,N){const{cwd:A,settings:c}=S,w=(0,E.j)(W),p=(0,v.resolve)(A,c.history_dir),
F=d(p,"bases",w),x=c.db?(await t.e(2930).then(t.bind(t,62930))).openSqliteStore((0,v.resolve)(A,c.db),A,w):d(p,"runs",w),Q={bases:F,async save(K,q=K.started_at){try{await x.save(K),(0,l.gr)(P(S,K.shard?
h:K.suite_name),q)}catch(X){W(`The run could not be stored: ${(0,f.bD)(X)}`)}},find:async K=>K.length<o?void 0:await x.find(K)??F.find(K),async load(K){const q=(0,v.resolve)(A,(0,i.projectPath)(A,K));
if((0,u.existsSync)(q)&&(0,u.statSync)(q).isFile())return H(q,K);const X=await Q.find(K);if(X)return X;throw new f.eb(`"${K}" is neither a record's path nor the id of a run in ${c.db??c.history_dir}.`)},
newest:(K=()=>!0)=>U(x,K),async before(K,q){const X=[];if(q<1)return X;for await(const dt of x.newestFirst())if(dt.ended_at<=K.ended_at&&X.push(...(0,r.K6)(K,[dt]).map($.lj)),X.length===q)break;return X}};
return N(Q).finally(x.close)}function n({cwd:S,settings:W},N=["runs"]){if(!W.db)for(const A of N)(0,D.jH)((0,v.resolve)(S,W.history_dir),A)}function e(S,W){try{n(S)}catch{}(0,l.Y4)(P(S,W))}const h="a \
shard";function O(S={}){return S.shard?h:(0,s.G)({...S,shard:void 0})||m.HO}function P({cwd:S,settings:W},N){const A=W.db?void 0:W.history_dir;return{cwd:S,folder:A,suiteName:N,fixtures:W.fixtures}}async function U(S,W){
for await(const N of S.newestFirst())if(W(N))return N}async function H(S,W){const{parseRecord:N}=await t.e(1760).then(t.bind(t,61760));try{return N(new TextDecoder().decode((0,u.readFileSync)(S)))}catch(A){
throw new f.eb(`Cannot read ${W}: ${(0,f.bD)(A)}`)}}}),92049:((V,j,t)=>{t.d(j,{q:()=>E,u:()=>v});var u=t(78552);const v=200;async function E(D,M,g){const{parseRecord:L}=await t.e(1760).then(t.bind(t,61760));
try{const d=M();return d===void 0?void 0:L(d)}catch(d){g(`Skipped the stored run ${D}: ${(0,u.bD)(d)}`);return}}}),39798:((V,j,t)=>{t.d(j,{$b:()=>i,XG:()=>f,Yj:()=>m,cE:()=>s,qV:()=>$,wh:()=>r,y9:()=>o});
var u=t(57975),v=t(6667),E=t(84097);const D={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},M=60,g=25,L=200,d=10,T=100,$=(a,n)=>n;function s(a){const{FORCE_COLOR:n}=process.env;return n===
void 0?a.isTTY===!0&&a.hasColors():!/^(?:0|false)$/.test(n)}function f(a){return a?(n,e)=>(0,u.styleText)(D[n],e,{validateStream:!1}):$}function r(a,n){return a.map(e=>{const h=(0,v.jQ)((0,E.Cp)(e));return typeof e==
"string"?h:n("name"in e?"strong":"quiet",h)}).join("")}function l(a){return a.map(n=>`  ${n}`)}function i(a,n){const e=a.map(O=>O.map(P=>r(P,$))),h=(e[0]??[]).map((O,P)=>Math.max(...e.map(U=>U[P]?.length??
0)));return e.map((O,P)=>{const U=O.map((H,S)=>H.padEnd(h[S]??0)).join("   ");return P===0?n("quiet",U.trimEnd()):U.trimEnd()})}function m(a,n){switch(a.kind){case"text":return[r(a.text,n)];case"table":
return l(i(a.rows,n));case"code":return(0,E.TV)(a,M).map(e=>`${n("quiet","\u2502")} ${e}`);case"file":{const e=(0,E.c0)(a);return e.length<=g&&e.every(O=>O.length<=L)?[n("quiet",`${a.title}:`),...l(e)]:
[n("quiet",`${a.title}: in the JSON and HTML reports.`)]}case"diff":return l((0,E.TV)(a,M).map(e=>{const h=(0,E.gG)(e);return h?n(h,e):e}))}}function o({title:a,tone:n,folded:e,items:h},O){const P=h.slice(
0,e?d:T),U=P.flatMap((H,S)=>{const W=(H.details?.()??[]).flatMap(A=>m(A,O)),N=W.length>0&&S<P.length-1?[""]:[];return[...l([r(H.title,O),...l(W)]),...N]});return P.length<h.length&&U.push(O("quiet",` \
 and ${h.length-P.length} more, which --format html lists`)),[O(n,e?a:O("strong",a)),...U]}}),12563:((V,j,t)=>{t.d(j,{o:()=>M});var u=t(50110),v=t(39798),E=t(6667),D=t(88519);function M(g,L){const d=(0,v.
XG)(L);if(g.type==="notice")return d("warn",(0,E.F0)(g.message));if(g.type==="run-started")return g.total>1?d("quiet",`Running ${(0,u.U9)(g.total,"case")}`):void 0;const{result:T,done:$,total:s}=g,{mark:f,
tone:r,word:l}=D.f[T.status],i=[...r==="good"?[]:[l],...(0,D.PC)(T),(0,D.p0)(T.duration_ms)],m=d("quiet",`${String($).padStart(String(s).length)}/${s}`),o=(0,v.wh)([T.case_name],d);return(0,E.pq)(`${d(
r,f)} ${m} ${o} ${d("quiet",`(${i.join(", ")})`)}`)}}),84097:((V,j,t)=>{t.d(j,{Cp:()=>g,TV:()=>i,Xe:()=>d,c0:()=>m,gG:()=>a,m8:()=>s,n8:()=>T,wW:()=>$});var u=t(50110),v=t(6667);const E=2e3,D=200,M=500;
function g(n){return typeof n=="string"?L(n,E):"name"in n?L(n.name,D):L(n.place,M)}function L(n,e){return(0,u.$Q)(n,e).replace(/\r?\n|\t/g," ")}function d(n){return n.flatMap(e=>typeof e!="string"?[{text:g(
e),code:!0}]:g(e).split(/`([^`]+)`/).map((h,O)=>({text:h,code:O%2===1})))}function T(...n){return{kind:"text",text:n}}function $(n,e){const[h="",...O]=e.trim().split(/\r?\n/),P=O.length>0?[{kind:"code",
text:O.join(`
`)}]:[];return[T(...n,h),...P]}function s(n,e,h,O){return{title:(0,u.U9)(n.length,h,O),tone:e,folded:e==="good"||e==="quiet",items:n}}const f=500;function r(n,e){return n.kind==="diff"?0:n.tail?e:Math.
floor(e/2)}function l(n,e){return n.length<=e?n:`\u2026${n.slice(-e).replace(/^[\udc00-\udfff]/,"")}`}function i(n,e){const h=n.text.replace(/\n$/,"").split(n.kind==="code"?/\r?\n/:`
`),O=h.length-e;O>1&&h.splice(e-r(n,e),O,`\u2026 ${O} lines left out`);const P=n.kind==="diff"?[`@@ -${n.from} +${n.to} @@`]:[],U=n.kind==="code"&&n.tail?l:u.$Q;return[...P,...h.map(H=>(0,v.jQ)(U(H,f)))]}
function m({text:n}){return n.trimEnd().split(`
`).map(v.jQ)}const o={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function a(n){return o[n.charAt(0)]}}),88519:((V,j,t)=>{t.d(j,{Ej:()=>L,Fb:()=>D,PC:()=>v,WR:()=>T,f:()=>u,fN:()=>d,p0:()=>g,t2:()=>E,
x8:()=>$});const u={pass:{word:"passed",mark:"\u2713",tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"\
!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};function v({mode:s,reused:f,trials:r}){const l=[];return s==="simulation"&&l.push("simulated"),s==="transcript"&&l.push("recorded transcrip\
t"),f&&l.push("reused answers"),r&&r.total>1&&l.push(`${r.passed} of ${r.total} trials passed, ${r.required} required`),l}function E(s,...f){const r=[...f,...v(s)];return[{name:s.case_name},r.length>0?
` (${r.join(", ")})`:""]}function D(s,f){return[{name:s}," \u203A ",{name:f}]}function M(s,f){return Number(s.toFixed(f))}function g(s){return s<999.5?`${Math.round(s)} ms`:`${M(s/1e3,1)} s`}function L(s){
return s<1e3?`${s} B`:`${M(s/1e3,1)} kB`}function d(s){return String(M(s,3))}function T(s){return`${M(s*100,1)} points`}function $(s,f=String){return s===0?"":`${s>0?"+":"\u2212"}${f(Math.abs(s))}`}}),
23992:((V,j,t)=>{t.d(j,{A:()=>u});const u={name:"mcp-eval",version:"1.0.0"}})};
