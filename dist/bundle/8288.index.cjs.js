"use strict";exports.id=8288,exports.ids=[8288,9634],exports.modules={10886:((W,M,t)=>{t.d(M,{j:()=>y,v:()=>E});var i=t(77598),c=t(73024),h=t(76760);function E(a,n){(0,c.mkdirSync)((0,h.dirname)(a),{recursive:!0});
const o=`${a}.${(0,i.randomUUID)()}.tmp`;(0,c.writeFileSync)(o,n),(0,c.renameSync)(o,a)}function y(a,n){const o=(0,h.join)(a,n);if((0,c.existsSync)(o))return o;const s=!(0,c.existsSync)(a)||(0,c.readdirSync)(
a).length===0;return(0,c.mkdirSync)(o,{recursive:!0}),(0,c.writeFileSync)((0,h.join)(s?a:o,".gitignore"),`*
`),o}}),56893:((W,M,t)=>{t.d(M,{q:()=>c});var i=t(62791);async function c(h,E,y){const{parseRecord:a}=await t.e(8454).then(t.bind(t,48454));try{const n=E();return n===void 0?void 0:a(n)}catch(n){y(`Sk\
ipped the stored run ${h}: ${(0,i.bD)(n)}`);return}}}),23528:((W,M,t)=>{t.d(M,{u:()=>i});const i=200}),37256:((W,M,t)=>{t.r(M),t.d(M,{runEvaluation:()=>pt});var i=t(76760),c=t(58500),h=t(70370),E=t(15729),
y=t(10886),a=t(62170),n=t(19634),o=t(91928),s=t(42873),g=t(24121),r=t(78953),e=t(15270),v=t(68034),_=t(62791),j=t(13856),S=t(2837);const d=80;function l(f,O){return D(f.map((p,w)=>{if(!(0,j.OW)(p))throw new _.
eb(`testCases[${w}] is not a test case`);if(p.name)return O.text(String(p.name));const $=O.text(String(u(p)??"")).replace(/\s+/g," ").trim();return(0,S.$Q)($,d)||"unnamed"}))}function u(f){return!("tu\
rns"in f)||!Array.isArray(f.turns)?"input"in f?f.input:void 0:f.turns.find(O=>O?.role==="user")?.content}function D(f){const O=new Set(f),p=new Map;return f.map(w=>{let $=(p.get(w)??0)+1;for(;$>1&&O.has(
`${w} (${$})`);)$++;return p.set(w,$),$===1?w:`${w} (${$})`})}var m=t(35483),T=t(51455),A=t(48006),P=t(82498);const C="judge-cache";function F(f,O){const{historyDir:p,judgeId:w,read:$,write:B,redactor:N,
onHit:H,notice:U}=O;return async b=>{const{instructions:Q,evidence:G,schema:Y,parse:L}=b,K=(0,P.s)(JSON.stringify([A.A.version,w,Q,Y,G])),R=(0,i.join)(p,C,`${K}.json`),X=$?await(0,T.readFile)(R,"utf8").
then(j.qF,()=>{}):void 0,V=X===void 0?void 0:L(X);if(V!==void 0)return H(),V;const{reply:Z,answer:k}=await f({...b,parse(q){const tt=L(q);return tt===void 0?void 0:{reply:q,answer:tt}}});if(!B)return k;
try{(0,y.j)(p,C),(0,y.v)(R,JSON.stringify(N.value(Z)))}catch(q){const tt=q.code??(0,_.bD)(q);U(`The judge's answers cannot be cached in ${p}: ${tt}`)}return k}}var z=t(57579),I=t(78423),J=t(82415),x=t(
54759);async function st(f,O,p,w){const $=Date.now(),{mcpServers:B,errorConfig:N,displayConfig:H}=w.options,U=B&&!f.mcpServers?.length?{...f,mcpServers:B}:f,b=w.metrics.filter(nt=>(0,x.lA)(nt,U)),Q={transcript:[],
live_calls:0,reused_calls:0,input_tokens:0,output_tokens:0,answers:[]};let G;async function Y(nt){const{name:mt,threshold:gt,strictMode:yt,evaluationModel:Ot}=nt,rt={name:mt,threshold:gt,strictMode:yt,
evaluationModel:Ot,skipped:!1};try{G??=(0,x.$y)(U,w.redactor);const et=await(0,x.z7)(nt,G,ct(nt,Q,w),w.redactor);return(H?.verboseMode??nt.verboseMode)&&(0,x.jt)(`${p}: ${et.verboseLogs}`),{...rt,...et}}catch(et){
const ot=et instanceof m.$j&&N?.skipOnMissingParams===!0;if(!ot&&!N?.ignoreErrors)throw ut(p,et);return{...rt,success:!1,skipped:ot,error:(0,J.Wo)(et,w.redactor)}}}const L=await Promise.all(b.map(Y)),
K=(0,z.TM)(new m.C8(U)),{status:R,error:X}=at(L,K),{input:V,actualOutput:Z,expectedOutput:k,retrievalContext:q,turns:tt}=U;return{testResult:{name:U.name??`test_case_${O}`,success:R==="pass",metricsData:L,
error:X,conversational:K,index:O,...K?{turns:tt}:{input:V,actualOutput:Z,expectedOutput:k,context:U.context,retrievalContext:q}},caseRecord:{case_name:p,status:R,mode:"transcript",duration_ms:Date.now()-
$,steps:[],error:X,servers:[],volatile:{literals:{},patterns:[],at:$},models:G&&{...Q,transcript:(0,I.Hp)(G.transcript)},metrics:R==="skip"?void 0:it(b,L)}}}function at(f,O){if(f.length===0)return{status:"\
error",error:`No metric fits: ${O?"a conversation needs MultiTurnMCPUseMetric or MCPTaskCompletionMetric":"a single-turn case needs MCPUseMetric"}`};const p=f.find(({error:w})=>w!==void 0);return p?{status:p.
skipped?"skip":"error",error:p.error}:{status:f.some(({success:w})=>w===!1)?"fail":"pass"}}function it(f,O){const p=D(f.map(({formula:w})=>w));return O.map(({score:w=null,threshold:$,success:B,reason:N,
error:H},U)=>({name:p[U],score:w,threshold:$,passed:B!==!1,reason:N,error:H}))}function ct(f,O,p){const{variables:w,redactor:$,historyDir:B,notice:N,inTurn:H}=p,{useCache:U=!1,writeCache:b=!0}=p.options.
cacheConfig??{},Q=(0,x.Pb)(f.model,w,$,{notice:N,onReply({input:K,output:R}){O.input_tokens+=K,O.output_tokens+=R}}),G=K=>(O.live_calls++,H(()=>Q(K))),Y=dt(f,p.metrics);return F(G,{historyDir:B,judgeId:Y,
read:U,write:b,redactor:$,onHit:()=>{O.reused_calls++},notice:N})}function dt(f,O){const p=({model:$,evaluationModel:B})=>`${B} ${typeof $=="function"?$:$.base_url??""}`;return`${[...new Set(O.filter(
$=>p($)===p(f)).map(({model:$})=>$))].indexOf(f.model)} ${p(f)}`}function ut(f,O){const p=O instanceof m.$j?m.$j:Error;return new p(`Case "${f}": ${(0,_.bD)(O)}`,{cause:O})}const lt="evaluate()",ft="e\
valuate",vt=20;async function pt(f,O,p){const w=Date.now(),$=await(0,o.openProject)({cwd:process.cwd(),env:process.env}),{cwd:B,variables:N,settings:H}=$,U=(0,E.Yc)(B),b=(0,x.sD)(O,N),Q=(0,s.j)(R=>(0,x.
jt)(b.text(R))),G=(0,i.resolve)(B,H.history_dir),Y=await ht(f,{metrics:O,options:p,variables:N,redactor:b,historyDir:G,notice:Q}),L=(0,v.y)({...await U,suite_name:p.identifier??ft,fixtures:lt,started_at:w,
cases:Y.map(({caseRecord:R})=>R),settings:H}),K=await(0,n.withHistory)($,Q,async R=>{const X=await(0,a.judgeWithHistory)($,R,L);return await R.save(X.record),X});return await Et(K,p.displayConfig),{testResults:Y.
map(({testResult:R})=>R),passed:K.verdict.passed,record:K.record,testRunId:L.run_id,confidentLink:null}}async function ht(f,O){const{asyncConfig:p,displayConfig:w}=O.options,{maxConcurrent:$=vt,runAsync:B=!0,
throttleValue:N=0}=p??{},H=B?$:1,[U,b,Q]=[(0,h.A)(H),(0,h.A)(H),(0,h.A)(1)],G=l(f,O.redactor),Y=V=>{const Z=(w?.showIndicator??!0)&&(0,e.o)(V,(0,r.cE)(process.stderr));Z&&process.stderr.write(`${Z}
`)},L=new AbortController,K=V=>b(()=>(L.signal.throwIfAborted(),V())),R=f.length;let X=0;return Y({type:"run-started",total:R}),U.map(f,async(V,Z)=>{try{N>0&&Z>0&&await Q(()=>(0,c.setTimeout)(N*1e3,null,
L)),L.signal.throwIfAborted();const k=await st(V,Z,G[Z],{...O,inTurn:K});return L.signal.throwIfAborted(),Y({type:"case-finished",result:k.caseRecord,done:++X,total:R}),k}catch(k){throw L.abort(k),L.signal.
reason}})}async function Et(f,O={}){const{printResults:p=!0,fileOutputDir:w,fileType:$="md"}=O;p&&process.stdout.write(await(0,g.B)("console",f,{color:(0,r.cE)(process.stdout)})),w&&(0,y.v)((0,i.join)(
w,`${f.record.run_id}.${$}`),await(0,g.B)("markdown",f))}}),62170:((W,M,t)=>{t.r(M),t.d(M,{NO_BASELINE:()=>E,evaluateProject:()=>n,gateOnHistory:()=>g,judgeWithHistory:()=>o,recallOutcome:()=>s});var i=t(
76623),c=t(59329),h=t(36880);const E={state:"none"},y=30,a=()=>Promise.all([t.e(6563),t.e(6095)]).then(t.bind(t,66095));async function n(r,e,v={}){const{baseline:_=E}=v;setImmediate(a);const j=await(0,h.
o)(r,{...v,baseline:_.state==="found"?_.record:void 0}),S=await o(r,e,j,v);return await e.save(S.record),S}async function o({settings:r},e,v,{baseline:_=E,withTrend:j}={}){const S=v.history??await e.before(
v,Math.max(r.lookback_runs-1,j?y:0));return(await a()).judgeRun({record:v,baseline:_,history:S,settings:r})}async function s(r,e,v){const _=v.comparison?.base_run_id,j=_===void 0?void 0:await e.find(_),
S=j?{state:"found",record:j}:E,d={...r,settings:{...r.settings,...v.settings}},l=await o(d,e,v,{baseline:S,withTrend:!0});return v.gate?{...l,record:v,comparison:v.comparison,verdict:v.gate}:l}async function g(r,e,v=h.
H){const{config:_,options:j}=r,S=j.overrides?.lookback_runs??_.settings.lookback_runs??c.t$,d=m=>m.suite_name===v&&!m.shard&&!(v===h.H&&m.partial),l=!!(j.overrides?.fixtures??_.settings.fixtures),u=await e.
newest(m=>d(m)&&m.fixtures===r.settings.fixtures)??(l&&v===h.H?void 0:await e.newest(d)),D=(0,i.A)({record:u,history:u&&await e.before(u,S-1),comparison:u?.comparison,waivedBy:u?.gate?.waived?.by,settings:{
...r.settings,lookback_runs:S,fail_on:u?.settings.fail_on??[]}});return{record:u,verdict:D}}}),19634:((W,M,t)=>{t.r(M),t.d(M,{newestIn:()=>S,withHistory:()=>j});var i=t(73024),c=t(76760),h=t(76623),E=t(
10886),y=t(56893),a=t(23528);const n=".partial.json";function o(l,u,D){const m=(0,c.join)(l,u),T=()=>((0,i.existsSync)(m)?(0,i.readdirSync)(m):[]).filter(P=>P.endsWith(".json")).sort().reverse(),A=P=>(0,y.
q)((0,c.join)(m,P),()=>s((0,c.join)(m,P)),D);return{async save(P){(0,E.j)(l,u);const C=new Date(P.ended_at).toISOString().replaceAll(":","-");(0,E.v)((0,c.join)(m,`${C}_${P.run_id}${P.partial?n:".json"}`),
JSON.stringify(P));const F=T().filter(z=>z.endsWith(n)===P.partial).slice(a.u);for(const z of F)await A(z)&&(0,i.rmSync)((0,c.join)(m,z),{force:!0})},async find(P){const C=T().find(F=>F.includes(`_${P}`));
return C===void 0?void 0:A(C)},async*newestFirst(){for(const P of T()){const C=await A(P);C&&(yield C)}},close(){}}}function s(l){try{return(0,i.readFileSync)(l,"utf8")}catch(u){if(u.code==="ENOENT")return;
throw u}}var g=t(62791),r=t(42873),e=t(56147),v=t(91928);const _=4;async function j(l,u,D){const{cwd:m,settings:T}=l,A=(0,r.j)(u),P=(0,c.resolve)(m,T.history_dir),C=o(P,"bases",A),F=T.db?(await t.e(5449).
then(t.bind(t,25449))).openSqliteStore((0,c.resolve)(m,T.db),m,A):o(P,"runs",A),z={bases:C,save:I=>F.save(I).catch(J=>u(`The run could not be stored: ${(0,g.bD)(J)}`)),find:async I=>I.length<_?void 0:
await F.find(I)??C.find(I),async load(I){const J=(0,c.resolve)(m,(0,v.projectPath)(m,I));if((0,i.existsSync)(J)&&(0,i.statSync)(J).isFile())return d(J,I);const x=await z.find(I);if(x)return x;throw new g.
eb(`"${I}" is neither a record's path nor the id of a run in ${T.db??T.history_dir}.`)},newest:(I=()=>!0)=>S(F,I),async before(I,J){const x=[];if(J<1)return x;for await(const st of F.newestFirst())if(st.
ended_at<=I.ended_at&&x.push(...(0,h.K)(I,[st]).map(e.lj)),x.length===J)break;return x}};return D(z).finally(F.close)}async function S(l,u){for await(const D of l.newestFirst())if(u(D))return D}async function d(l,u){
const{parseRecord:D}=await t.e(8454).then(t.bind(t,48454));try{return D(new TextDecoder().decode((0,i.readFileSync)(l)))}catch(m){throw new g.eb(`Cannot read ${u}: ${(0,g.bD)(m)}`)}}}),95721:((W,M,t)=>{
t.d(M,{_:()=>a,s:()=>y});var i=t(57988),c=t(33551),h=t(15871),E=t(68765);function y({variables:o,config:s,settings:g},r=[]){const e=[s,...r],v=[...new Set(e.flatMap(({servers:d})=>d))].flatMap(d=>[...(0,E.
s)(d,o).secrets,...(0,E.s)(d,{}).secrets]),_=n(e).flatMap(({api_key:d="",base_url:l=""})=>[o,{}].flatMap(u=>(0,h.o0)({api_key:(0,i.wy)(d,u).text,base_url:(0,i.wy)(l,u).text}))),j=(0,h._Z)(g.setup??"").
filter(d=>!d.startsWith("$")),S=d=>/\$\{[^}]*\}/.test(d);return(0,c.l)(o,[...new Set([...v,..._,...j])].filter(d=>!S(d)))}function a({env:o,config:s},g){const r=new Set(n([s,...g]).flatMap(({api_key:e=""})=>Object.
keys((0,i.wy)(e,o).passed)));return Object.fromEntries(Object.entries(o).filter(([e])=>!r.has(e)))}function n(o){return[...new Set(o.flatMap(({model:s,judge_model:g})=>[s,g]))].filter(s=>typeof s=="ob\
ject")}}),42873:((W,M,t)=>{t.d(M,{j:()=>i});function i(c){const h=new Set;return E=>{h.has(E)||c(E),h.add(E)}}}),48006:((W,M,t)=>{t.d(M,{A:()=>i});const i={name:"mcp-eval",version:"1.0.0"}}),78953:((W,M,t)=>{
t.d(M,{$b:()=>_,XG:()=>r,Yj:()=>j,cE:()=>g,qV:()=>s,wh:()=>e,y9:()=>S});var i=t(57975),c=t(6774),h=t(61582),E=t(82758);const y={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},a=60,n=10,
o=100,s=(d,l)=>l;function g(d){const{FORCE_COLOR:l}=process.env;return l===void 0?d.isTTY===!0&&d.hasColors():!/^(?:0|false)$/.test(l)}function r(d){return d?(l,u)=>(0,i.styleText)(y[l],u,{validateStream:!1}):
s}function e(d,l){return d.map(u=>{const D=(0,c.jQ)((0,h.b6)(u));return typeof u=="string"?D:l("name"in u?"strong":"quiet",D)}).join("")}function v(d){return d.map(l=>`  ${l}`)}function _(d,l){const u=d.
map(m=>m.map(T=>e(T,s))),D=(u[0]??[]).map((m,T)=>Math.max(...u.map(A=>A[T]?.length??0)));return u.map((m,T)=>{const A=m.map((P,C)=>P.padEnd(D[C]??0)).join("   ");return T===0?l("quiet",A.trimEnd()):A.
trimEnd()})}function j(d,l){switch(d.kind){case"text":return[e(d.text,l)];case"table":return v(_(d.rows,l));case"code":return(0,E.K)(d,a).map(u=>`${l("quiet","\u2502")} ${u}`);case"diff":return v((0,E.
K)(d,a).map(u=>{const D=(0,E.g)(u);return D?l(D,u):u}))}}function S({title:d,tone:l,folded:u,items:D},m){const T=D.slice(0,u?n:o),A=T.flatMap((P,C)=>{const F=(P.details?.()??[]).flatMap(I=>j(I,m)),z=F.
length>0&&C<T.length-1?[""]:[];return[...v([e(P.title,m),...v(F)]),...z]});return T.length<D.length&&A.push(m("quiet",`  and ${D.length-T.length} more, which --format html lists`)),[m(l,u?d:m("strong",
d)),...A]}}),15270:((W,M,t)=>{t.d(M,{o:()=>a});var i=t(2837),c=t(78953),h=t(6774),E=t(73184),y=t(31568);function a(n,o){const s=(0,c.XG)(o);if(n.type==="notice")return s("warn",(0,h.F0)(n.message));if(n.
type==="run-started")return n.total>1?s("quiet",`Running ${(0,i.U9)(n.total,"case")}`):void 0;const{result:g,done:r,total:e}=n,{mark:v,tone:_,word:j}=E.f[g.status],S=[..._==="good"?[]:[j],...(0,E.PC)(
g),(0,y.p0)(g.duration_ms)],d=s("quiet",`${String(r).padStart(String(e).length)}/${e}`),l=(0,c.wh)([g.case_name],s);return(0,h.pq)(`${s(_,v)} ${d} ${l} ${s("quiet",`(${S.join(", ")})`)}`)}}),61582:((W,M,t)=>{
t.d(M,{Xe:()=>n,b6:()=>y,n8:()=>o,uW:()=>g,wW:()=>s});var i=t(2837);const c=2e3,h=200,E=500;function y(r){return typeof r=="string"?a(r,c):"name"in r?a(r.name,h):a(r.place,E)}function a(r,e){return(0,i.
$Q)(r,e).replace(/\r?\n|\t/g," ")}function n(r){return r.flatMap(e=>typeof e!="string"?[{text:y(e),code:!0}]:y(e).split(/`([^`]+)`/).map((v,_)=>({text:v,code:_%2===1})))}function o(...r){return{kind:"\
text",text:r}}function s(r,e){const[v="",..._]=e.trim().split(/\r?\n/),j=_.length>0?[{kind:"code",text:_.join(`
`)}]:[];return[o(...r,v),...j]}function g(r,e,v,_){return{title:(0,i.U9)(r.length,v,_),tone:e,folded:e==="good"||e==="quiet",items:r}}}),82758:((W,M,t)=>{t.d(M,{K:()=>a,g:()=>o});var i=t(2837),c=t(6774);
const h=500;function E(s,g){return s.kind==="diff"?0:s.tail?g:Math.floor(g/2)}function y(s,g){return s.length<=g?s:`\u2026${s.slice(-g).replace(/^[\udc00-\udfff]/,"")}`}function a(s,g){const r=s.text.
replace(/\n$/,"").split(s.kind==="code"?/\r?\n/:`
`),e=r.length-g;e>1&&r.splice(g-E(s,g),e,`\u2026 ${e} lines left out`);const v=s.kind==="diff"?[`@@ -${s.from} +${s.to} @@`]:[],_=s.kind==="code"&&s.tail?y:i.$Q;return[...v,...r.map(j=>(0,c.jQ)(_(j,h)))]}
const n={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function o(s){return n[s.charAt(0)]}}),73184:((W,M,t)=>{t.d(M,{Fb:()=>E,PC:()=>c,f:()=>i,t2:()=>h});const i={pass:{word:"passed",mark:"\u2713",
tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"q\
uiet"}};function c({mode:y,reused:a,trials:n}){const o=[];return y==="simulation"&&o.push("simulated"),y==="transcript"&&o.push("recorded transcript"),a&&o.push("reused answers"),n&&n.total>1&&o.push(
`${n.passed} of ${n.total} trials passed, ${n.required} required`),o}function h(y,...a){const n=[...a,...c(y)];return[{name:y.case_name},n.length>0?` (${n.join(", ")})`:""]}function E(y,a){return[{name:y},
" \u203A ",{name:a}]}}),31568:((W,M,t)=>{t.d(M,{Ej:()=>h,WR:()=>y,fN:()=>E,p0:()=>c,x8:()=>a});function i(n,o){return Number(n.toFixed(o))}function c(n){return n<999.5?`${Math.round(n)} ms`:`${i(n/1e3,
1)} s`}function h(n){return n<1e3?`${n} B`:`${i(n/1e3,1)} kB`}function E(n){return String(i(n,3))}function y(n){return`${i(n*100,1)} points`}function a(n,o=String){return n===0?"":`${n>0?"+":"\u2212"}${o(
Math.abs(n))}`}}),68765:((W,M,t)=>{t.d(M,{s:()=>h});var i=t(57988),c=t(15871);function h(E,y){const{spec:a,passed:n,unset:o}=(0,i.i7)(E,y),s=[...(0,c.c_)(n),...[a.env,a.headers,{url:a.url}].flatMap(c.
o0),...(0,c.T_)(a.args)],g=a.name?`The server "${a.name}"`:"The server",r=o.map(e=>`${g} needs the environment variable ${e}, which is not set. Set it, or give a default: \${${e}:-value}`);return{spec:a,
secrets:s,problems:r}}})};
