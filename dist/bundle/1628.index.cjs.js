"use strict";exports.id=1628,exports.ids=[1628,8642],exports.modules={21628:((k,j,e)=>{e.r(j),e.d(j,{runEvaluation:()=>dt});var T=e(76760),R=e(58500),D=e(70370),A=e(38642),E=e(58466),l=e(46384),m=e(76132),f=e(27518),
M=e(39798),h=e(12563),s=e(57192),u=e(86344),_=e(52299),p=e(78552),g=e(59553),v=e(50110);const c=80;function a(O,w){return n(O.map((P,I)=>{if(!(0,g.OW)(P))throw new p.eb(`testCases[${I}] is not a test \
case`);if(P.name)return w.text(String(P.name));const C=w.text(String(t(P)??"")).replace(/\s+/g," ").trim();return(0,v.$Q)(C,c)||"unnamed"}))}function t(O){return!("turns"in O)||!Array.isArray(O.turns)?
"input"in O?O.input:void 0:O.turns.find(w=>w?.role==="user")?.content}function n(O){const w=new Set(O),P=new Map;return O.map(I=>{let C=(P.get(I)??0)+1;for(;C>1&&w.has(`${I} (${C})`);)C++;return P.set(
I,C),C===1?I:`${I} (${C})`})}var r=e(38200),o=e(89626),i=e(71204),$=e(14618),S=e(34387),B=e(2657),N=e(23992),W=e(69118);async function x(O,w,P,I){const C=Date.now(),{mcpServers:G,errorConfig:b,displayConfig:J}=I.
options,F=G&&!O.mcpServers?.length?{...O,mcpServers:G}:O,V=I.metrics.filter(ot=>(0,W.Pn)(ot,F)),Y={transcript:[],live_calls:0,reused_calls:0,input_tokens:0,output_tokens:0,answers:[]};let z;async function Z(ot){
const{name:Et,threshold:mt,strictMode:pt,evaluationModel:Ot}=ot,it={name:Et,threshold:mt,strictMode:pt,evaluationModel:Ot,skipped:!1};try{z??=(0,W.$y)(F,I.redactor);const rt=await(0,W.z7)(ot,z,L(ot,Y,
I),I.redactor);return(J?.verboseMode??ot.verboseMode)&&(0,W.jt)(`${P}: ${rt.verboseLogs}`),{...it,...rt}}catch(rt){const at=rt instanceof i.$&&b?.skipOnMissingParams===!0;if(!at&&!b?.ignoreErrors)throw K(
P,rt);return{...it,success:!1,skipped:at,error:(0,B.Wo)(rt,I.redactor)}}}const H=await Promise.all(V.map(Z)),Q=(0,$.TM)(F),{status:U,error:X}=d(H,Q),{input:q,actualOutput:nt,expectedOutput:st,retrievalContext:_t,
turns:gt}=F;return{testResult:{name:F.name??`test_case_${w}`,success:U==="pass",metricsData:H,error:X,conversational:Q,index:w,...Q?{turns:gt}:{input:q,actualOutput:nt,expectedOutput:st,context:F.context,
retrievalContext:_t}},caseRecord:{case_name:P,status:U,mode:"transcript",duration_ms:Date.now()-C,steps:[],error:X,servers:[],volatile:{literals:{},patterns:[],at:C},models:z&&{...Y,transcript:(0,o.Hp)(
z.transcript)},metrics:U==="skip"?void 0:y(V,H)}}}function d(O,w){if(O.length===0)return{status:"error",error:`No metric fits: ${w?"a conversation needs MultiTurnMCPUseMetric or MCPTaskCompletionMetri\
c":"a single-turn case needs MCPUseMetric"}`};const P=O.find(({error:I})=>I!==void 0);return P?{status:P.skipped?"skip":"error",error:P.error}:{status:O.some(({success:I})=>I===!1)?"fail":"pass"}}function y(O,w){
const P=n(O.map(({formula:I})=>I));return w.map(({score:I=null,threshold:C,success:G,reason:b,error:J},F)=>({name:P[F],score:I,threshold:C,passed:G!==!1,reason:b,error:J}))}function L(O,w,P){const{variables:I,
redactor:C,historyDir:G,notice:b,inTurn:J}=P,{useCache:F=!1,writeCache:V=!0}=P.options.cacheConfig??{},Y=(0,W.Pb)(O.model,I,C,{notice:b,onReply({input:U,output:X}){w.input_tokens+=U,w.output_tokens+=X}}),
z=U=>(w.live_calls++,J(()=>Y(U))),Z=et(O,P.metrics),H=()=>{w.reused_calls++},Q=(0,r.J)({historyDir:G,read:F,write:V,noteReuse:H,notice:b});return(0,S.a7)(z,Q,C,({instructions:U,schema:X,evidence:q})=>[
N.A.version,Z,U,X,q])}function et(O,w){const P=({model:C,evaluationModel:G})=>`${G} ${typeof C=="function"?C:C.base_url??""}`;return`${[...new Set(w.filter(C=>P(C)===P(O)).map(({model:C})=>C))].indexOf(
O.model)} ${P(O)}`}function K(O,w){const P=w instanceof i.$?i.$:Error;return new P(`Case "${O}": ${(0,p.bD)(w)}`,{cause:w})}const tt="evaluate()",ct="evaluate",ut=20;async function dt(O,w,P){const I=Date.
now(),C=await(0,l.openProject)({cwd:process.cwd(),env:process.env}),{cwd:G,variables:b,settings:J}=C,F=(0,_.Yc)(G),V=(0,W.FW)(w,b),Y=(0,m.j)(U=>(0,W.jt)(V.text(U))),z=(0,T.resolve)(G,J.history_dir),Z=await ft(
O,{metrics:w,options:P,variables:b,redactor:V,historyDir:z,notice:Y}),H=(0,s.assembleRecord)({...await F,suite_name:P.identifier??ct,fixtures:tt,started_at:I,cases:Z.map(({caseRecord:U})=>U),settings:J}),
Q=await(0,E.withHistory)(C,Y,async U=>{const X=await(0,A.decideWithHistory)(C,U,H);return await U.save(X.record),X});return await lt(Q,P.displayConfig),{testResults:Z.map(({testResult:U})=>U),passed:Q.
verdict.passed,record:Q.record,testRunId:H.run_id,confidentLink:null}}async function ft(O,w){const{asyncConfig:P,displayConfig:I}=w.options,{maxConcurrent:C=ut,runAsync:G=!0,throttleValue:b=0}=P??{},J=G?
C:1,[F,V,Y]=[(0,D.A)(J),(0,D.A)(J),(0,D.A)(1)],z=a(O,w.redactor),Z=q=>{const nt=(I?.showIndicator??!0)&&(0,h.o)(q,(0,M.cE)(process.stderr));nt&&process.stderr.write(`${nt}
`)},H=new AbortController,Q=q=>V(()=>(H.signal.throwIfAborted(),q())),U=O.length;let X=0;return Z({type:"run-started",total:U}),F.map(O,async(q,nt)=>{try{b>0&&nt>0&&await Y(()=>(0,R.setTimeout)(b*1e3,
null,H)),H.signal.throwIfAborted();const st=await x(q,nt,z[nt],{...w,inTurn:Q});return H.signal.throwIfAborted(),Z({type:"case-finished",result:st.caseRecord,done:++X,total:U}),st}catch(st){throw H.abort(
st),H.signal.reason}})}async function lt(O,w={}){const{printResults:P=!0,fileOutputDir:I,fileType:C="md"}=w;P&&process.stdout.write(await(0,f.B)("console",O,{color:(0,M.cE)(process.stdout)})),I&&(0,u.
vK)((0,T.join)(I,`${O.record.run_id}.${C}`),await(0,f.B)("markdown",O))}}),38200:((k,j,e)=>{e.d(j,{J:()=>h,T:()=>f});var T=e(51455),R=e(76760),D=e(78552),A=e(86344),E=e(28139),l=e(59553),m=e(65635);function f(s,u){
const _=new Map(s.map(({request_hash:t,answer:n})=>[t,n])),p=new Map,g=new Map,v=new Map;let c=0;const a=t=>{const n=(0,E.s)(t),r=g.get(n)??0;return g.set(n,r+1),r===0?n:(0,E.s)(`${n} ${r}`)};return{keyOf(t){
const n=JSON.stringify([u,t]),[r,o]=[a(n),(0,m.l)(n)];return o!==n&&v.set(r,a(o)),r},find:t=>_.get(t)??_.get(v.get(t)??t),add:(t,n)=>{p.set(t,n)},noteReuse(t,n){c++,p.set(t,n)},answers:()=>[...p].map(
([t,n])=>({request_hash:t,answer:n})),reusedCalls:()=>c}}const M="judge-cache";function h({historyDir:s,read:u,write:_,noteReuse:p,notice:g}){const v=c=>(0,R.join)(s,M,`${c}.json`);return{keyOf:c=>(0,E.
s)(JSON.stringify(c)),find:c=>u?(0,T.readFile)(v(c),"utf8").then(l.qF,()=>{}):void 0,add(c,a){if(_)try{(0,A.jH)(s,M),(0,A.vK)(v(c),JSON.stringify(a))}catch(t){const n=t.code??(0,D.bD)(t);g(`The judge'\
s answers cannot be cached in ${s}: ${n}`)}},noteReuse:p}}}),65635:((k,j,e)=>{e.d(j,{a:()=>f,l:()=>m});var T=e(70289),R=e(28139),D=e(59553),A=e(11816);const E=/⟦[^⟦⟧]*⟧/g,l=4;function m(s){return s.
replace(/\+times:[0-9a-f]{64}/g,"")}function f(s,u,_){const p=h(u),g=new Set,v=new Map,c=new Map,a=new Map;let t="",n="",r=0;function o(d,y){if(g.has(d))return;const L=`\u27E6${y}${d.length<l?` ${Buffer.
from(d).toString("hex")}`:""}\u27E7`;v.set(L,d),c.has(d)||c.set(d,L)}function i(d,y){const L=(a.get(d)??0)+1;if(a.set(d,L),o(y,`${d} ${L}`),d!=="masked")return;const et=(y.match(/[\w-]{4,}/g)??[]).filter(
K=>!p.includes(K));for(const[K,tt]of et.entries())o(tt,`${d} ${L}.${K}`)}function $(d){return(0,T.gC)(d,s,(y,L)=>g.has(L)?L:(i(y,L),y==="timestamp"&&(n=(0,R.s)(n+(0,T.UN)(L,s))),y==="uuid"?c.get(L):`<${y}\
>`))}function S(d){(0,T.gC)(d,s,(y,L)=>(c.has(L)||g.add(L),L))}function B(d,y){const L=new Map;for(const[K,tt]of c)d.includes((0,D.AF)(K))&&L.set((0,D.AF)(K),y(tt,(0,D.AF)(K)));if(L.size===0)return d;
const et=[...L.keys()].sort((K,tt)=>tt.length-K.length);return d.replace(new RegExp(et.map(M).join("|"),"g"),K=>L.get(K))}const N=d=>B(JSON.stringify(d),y=>y);function W(d){return S(h(d)),N(d)}function x(d){
if(d.role!=="tool")return[d.role,W(d.text)];const{name:y,arguments:L,failed:et,stubbed:K}=d.call;return[W([y,L,et!==void 0]),K?W(d.result):$(d.result)]}for(const[d,y]of Object.entries(s.literals))i(y,
d);return S(p),{hide:N,digest(d){for(const y of d.slice(r))t=(0,R.s)(JSON.stringify([t,x(y).map(_)]));return r=d.length,n?`${t}+times:${n}`:t},reveal(d){if(!d.match(E)?.some(y=>!v.has(y)))return(0,D.qF)(
d.replace(E,y=>(0,D.AF)(v.get(y))))},blur:d=>B((0,T.gC)(d,s),(y,L)=>L.length<l?L:"<masked>")}}function M(s){return`${/^\w/.test(s)?String.raw`(?<!(?<!\\)\w)`:""}${(0,A.$)(s)}${/\w$/.test(s)?String.raw`(?!\w)`:
""}`}function h(s){const u=[JSON.stringify(s)];return(0,D.to)(s,_=>u.push(_)),u.join(`
`)}}),34387:((k,j,e)=>{e.d(j,{Jx:()=>R,Z7:()=>E,a7:()=>D,qv:()=>m});var T=e(59553);async function R(f,{request:M,read:h,ask:s}){const u=f.keyOf(M),_=await f.find(u),p=_===void 0?void 0:h(_);if(_!==void 0&&
p!==void 0)return f.noteReuse(u,_),p;const{value:g,stored:v}=await s();return v!==void 0&&f.add(u,v),g}function D(f,M,h,s){return u=>R(M,{request:s(u),read:u.parse,ask:()=>f({...u,parse(_){const p=u.parse(
_);return p===void 0?void 0:{value:p,stored:h.value(_)}}})})}const A={text:"text","tool-call":"input"};function E(f,M){return f.map(h=>h.type==="tool-call"?{...h,input:M.hide(h.input)}:h.type==="text"?
{...h,text:M.hide(h.text)}:h)}function l(f){return(0,T.OW)(f)&&f.type==="reasoning"&&(0,T.OW)(f.providerOptions)&&"anthropic"in f.providerOptions}function m(f,M){if(!Array.isArray(f)||f.length===0)return;
const h=f.filter(s=>!l(s)).map(s=>{if(!(0,T.OW)(s))return;if(s.type==="reasoning")return s;const u=A[String(s.type)],_=u&&M.reveal(String(s[u]));return u&&_!==void 0?{...s,[u]:_}:void 0});return h.includes(
void 0)?void 0:h}}),29709:((k,j,e)=>{e.d(j,{N:()=>D,O:()=>R});var T=e(72932);function R({config:A,options:E}){const l={...T.a$,...A.settings};return{gate:(0,T.K$)(l),timeout:l.timeout,mask:A.mask,probe:l.
probe,probe_skip:A.probe?.skip??[],overridden:Object.keys(E.overrides??{})}}function D(A,E){return!A?.configured?.probe||E.options.overrides?.probe!==void 0?E:{...E,settings:{...E.settings,probe:!0}}}}),
38642:((k,j,e)=>{e.r(j),e.d(j,{NO_BASELINE:()=>m,decideWithHistory:()=>s,evaluateProject:()=>h,gateOnHistory:()=>_,recallOutcome:()=>u});var T=e(72932),R=e(53698),D=e(96395),A=e(29709),E=e(58466),l=e(
20521);const m={state:"none"},f=30,M=()=>Promise.all([e.e(8815),e.e(5725),e.e(8671),e.e(6458),e.e(4106)]).then(e.bind(e,36458));async function h(g,v,c={}){const{baseline:a=m,made:t}=c;setImmediate(M),
t||(0,E.beginIn)(g,(0,E.attemptName)(c));const n=a.state==="found"?a.record:void 0,r=t??await(0,l.og)((0,A.N)(n,g),{...c,baseline:n}),o=await s(g,v,r,c);return await v.save(o.record),o}async function s(g,v,c,{
baseline:a=m,withTrend:t}={}){const{settings:n,env:r}=g,o=Math.max(n.lookback_runs,a.state==="found"?a.record.settings.lookback_runs:1),i=c.history??await v.before(c,Math.max(o-1,t?f:0)),$=(0,A.O)(g),
S={...c,configured:{...$,...c.configured,gate:$.gate,overridden:$.overridden}};return(await M()).decideOutcome({record:S,baseline:a,history:i,settings:n,isCi:(0,l.Xt)(r)})}async function u(g,v,c){const a=c.
comparison?.base_run_id,t=a===void 0?void 0:await v.find(a),n=t?{state:"found",record:t}:m,r={...g,settings:{...g.settings,...c.settings}},o=await s(r,v,c,{baseline:n,withTrend:!0});return c.gate?{...o,
record:c,comparison:c.comparison,verdict:c.gate}:o}async function _(g,v,c=l.HO){const{config:a,options:t}=g,n=t.overrides?.lookback_runs??a.settings.lookback_runs??T.t$,r=x=>c===l.HO?(0,l.gl)(x):x.suite_name===
c&&!x.shard,o=!!(t.overrides?.fixtures??a.settings.fixtures),i=await v.newest(x=>r(x)&&x.fixtures===g.settings.fixtures)??(o&&c===l.HO?void 0:await v.newest(r)),{min_pass_rate:$}=g.settings,S={...(0,E.
attemptOf)(g,c),fixtures:t.overrides?.fixtures&&g.settings.fixtures};if(i&&(0,D.mt)(S,i.started_at))return{record:i,verdict:(0,R.Mr)("the newest run did not finish, or could not be stored. Run it agai\
n",$)};const B=(0,R.Au)({record:i,history:i&&await v.before(i,n-1),settings:{...g.settings,lookback_runs:n},isCi:(0,l.Xt)(g.env)}),W=[...i?.gate?.reasons.filter(x=>p(x,i))??[],...B.reasons];return{record:i,
verdict:{...B,passed:W.length===0,reasons:W,waived:i?.gate?.waived}}}function p({rule:g},{settings:v,passed:c,total_cases:a}){return g==="pass_rate"?c/a>=v.min_pass_rate:["baseline","probes",...T.Rp].
includes(g)}}),39798:((k,j,e)=>{e.d(j,{$b:()=>g,XG:()=>u,Yj:()=>v,cE:()=>s,qV:()=>h,wh:()=>_,y9:()=>c});var T=e(57975),R=e(6667),D=e(84097);const A={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"\
bold"},E=60,l=25,m=200,f=10,M=100,h=(a,t)=>t;function s(a){const{FORCE_COLOR:t}=process.env;return t===void 0?a.isTTY===!0&&a.hasColors():!/^(?:0|false)$/.test(t)}function u(a){return a?(t,n)=>(0,T.styleText)(
A[t],n,{validateStream:!1}):h}function _(a,t){return a.map(n=>{const r=(0,R.jQ)((0,D.Cp)(n));return typeof n=="string"?r:t("name"in n?"strong":"quiet",r)}).join("")}function p(a){return a.map(t=>`  ${t}`)}
function g(a,t){const n=a.map(o=>o.map(i=>_(i,h))),r=(n[0]??[]).map((o,i)=>Math.max(...n.map($=>$[i]?.length??0)));return n.map((o,i)=>{const $=o.map((S,B)=>S.padEnd(r[B]??0)).join("   ");return i===0?
t("quiet",$.trimEnd()):$.trimEnd()})}function v(a,t){switch(a.kind){case"text":return[_(a.text,t)];case"table":return p(g(a.rows,t));case"code":return(0,D.TV)(a,E).map(n=>`${t("quiet","\u2502")} ${n}`);case"\
file":{const n=(0,D.c0)(a);return n.length<=l&&n.every(o=>o.length<=m)?[t("quiet",`${a.title}:`),...p(n)]:[t("quiet",`${a.title}: in the JSON and HTML reports.`)]}case"diff":return p((0,D.TV)(a,E).map(
n=>{const r=(0,D.gG)(n);return r?t(r,n):n}))}}function c({title:a,tone:t,folded:n,items:r},o){const i=r.slice(0,n?f:M),$=i.flatMap((S,B)=>{const N=(S.details?.()??[]).flatMap(x=>v(x,o)),W=N.length>0&&
B<i.length-1?[""]:[];return[...p([_(S.title,o),...p(N)]),...W]});return i.length<r.length&&$.push(o("quiet",`  and ${r.length-i.length} more, which --format html lists`)),[o(t,n?a:o("strong",a)),...$]}}),
12563:((k,j,e)=>{e.d(j,{o:()=>E});var T=e(50110),R=e(39798),D=e(6667),A=e(88519);function E(l,m){const f=(0,R.XG)(m);if(l.type==="notice")return f("warn",(0,D.F0)(l.message));if(l.type==="run-started")
return l.total>1?f("quiet",`Running ${(0,T.U9)(l.total,"case")}`):void 0;const{result:M,done:h,total:s}=l,{mark:u,tone:_,word:p}=A.f[M.status],g=[..._==="good"?[]:[p],...(0,A.PC)(M),(0,A.p0)(M.duration_ms)],
v=f("quiet",`${String(h).padStart(String(s).length)}/${s}`),c=(0,R.wh)([M.case_name],f);return(0,D.pq)(`${f(_,u)} ${v} ${c} ${f("quiet",`(${g.join(", ")})`)}`)}}),84097:((k,j,e)=>{e.d(j,{Cp:()=>l,TV:()=>g,
Xe:()=>f,c0:()=>v,gG:()=>a,m8:()=>s,n8:()=>M,wW:()=>h});var T=e(50110),R=e(6667);const D=2e3,A=200,E=500;function l(t){return typeof t=="string"?m(t,D):"name"in t?m(t.name,A):m(t.place,E)}function m(t,n){
return(0,T.$Q)(t,n).replace(/\r?\n|\t/g," ")}function f(t){return t.flatMap(n=>typeof n!="string"?[{text:l(n),code:!0}]:l(n).split(/`([^`]+)`/).map((r,o)=>({text:r,code:o%2===1})))}function M(...t){return{
kind:"text",text:t}}function h(t,n){const[r="",...o]=n.trim().split(/\r?\n/),i=o.length>0?[{kind:"code",text:o.join(`
`)}]:[];return[M(...t,r),...i]}function s(t,n,r,o){return{title:(0,T.U9)(t.length,r,o),tone:n,folded:n==="good"||n==="quiet",items:t}}const u=500;function _(t,n){return t.kind==="diff"?0:t.tail?n:Math.
floor(n/2)}function p(t,n){return t.length<=n?t:`\u2026${t.slice(-n).replace(/^[\udc00-\udfff]/,"")}`}function g(t,n){const r=t.text.replace(/\n$/,"").split(t.kind==="code"?/\r?\n/:`
`),o=r.length-n;o>1&&r.splice(n-_(t,n),o,`\u2026 ${o} lines left out`);const i=t.kind==="diff"?[`@@ -${t.from} +${t.to} @@`]:[],$=t.kind==="code"&&t.tail?p:T.$Q;return[...i,...r.map(S=>(0,R.jQ)($(S,u)))]}
function v({text:t}){return t.trimEnd().split(`
`).map(R.jQ)}const c={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function a(t){return c[t.charAt(0)]}}),88519:((k,j,e)=>{e.d(j,{Ej:()=>m,Fb:()=>A,PC:()=>R,WR:()=>M,f:()=>T,fN:()=>f,p0:()=>l,t2:()=>D,
x8:()=>h});const T={pass:{word:"passed",mark:"\u2713",tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"\
!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};function R({mode:s,reused:u,trials:_}){const p=[];return s==="simulation"&&p.push("simulated"),s==="transcript"&&p.push("recorded transcrip\
t"),u&&p.push("reused answers"),_&&_.total>1&&p.push(`${_.passed} of ${_.total} trials passed, ${_.required} required`),p}function D(s,...u){const _=[...u,...R(s)];return[{name:s.case_name},_.length>0?
` (${_.join(", ")})`:""]}function A(s,u){return[{name:s}," \u203A ",{name:u}]}function E(s,u){return Number(s.toFixed(u))}function l(s){return s<999.5?`${Math.round(s)} ms`:`${E(s/1e3,1)} s`}function m(s){
return s<1e3?`${s} B`:`${E(s/1e3,1)} kB`}function f(s){return String(E(s,3))}function M(s){return`${E(s*100,1)} points`}function h(s,u=String){return s===0?"":`${s>0?"+":"\u2212"}${u(Math.abs(s))}`}}),
57192:((k,j,e)=>{e.r(j),e.d(j,{assembleRecord:()=>l});var T=e(77598),R=e(69934),D=e(88671),A=e(72932),E=e(15382);function l(m){const{cases:f,servers:M=[]}=m,h=f.filter(({status:u})=>u==="pass").length,
s=f.filter(E.DI).length;return{format_version:E.Hp,run_id:(0,T.randomUUID)(),suite_name:m.suite_name,fixtures:m.fixtures,partial:m.partial??!1,shard:m.shard,isolation:m.isolation,commit:m.commit??null,
dirty:m.dirty??!1,started_at:m.started_at,ended_at:m.ended_at??Date.now(),total_cases:h+s,passed:h,failed:s,cases:f,not_run:m.not_run??[],servers:M,probes:m.probes,lint:(0,D.BC)({servers:M,probes:m.probes},
m.settings.lint),coverage:(0,R._5)(M,f),settings:(0,A.K$)(m.settings)}}}),2657:((k,j,e)=>{e.d(j,{L4:()=>v,RB:()=>a,UP:()=>s,Wo:()=>g});var T=e(14285),R=e(54090),D=e(78552),A=e(28139),E=e(50110);const l=1e5,
m=2e3,f=2e3,M=1e3,h=/\n *(?:("[^"\\]*(?:\\.[^"\\]*)*":) )?/g;function s(t,n,r){const{text:o,data:i,isTwice:$}=u(t,n),S=Buffer.byteLength(o),B={output:p(o),structured:i&&p(i),size:Math.max(S,Buffer.byteLength(
i??"")),hidden_words:n.hiddenWords()};if(Math.max(o.length,i?.length??0)<=l)return B;const N=new Map,W=$?{text:t.output,value:t.structured}:void 0,x=L=>(0,R.ph)(N,L,()=>(0,T.Rj)(L,r,l,W));i&&$&&N.set(
i,x(o));const d=t.structured_text?u((0,T.Mk)(t),n):{text:o,data:i},y={bytes:S,sha256:(0,A.s)(o),stable_start:p(x(o).start),stable_sha256:(0,A.s)(`${x(d.text).coarse} ${d.data&&x(d.data).coarse}`),exact_sha256:(0,A.
s)(`${x(o).stable} ${i&&x(i).stable}`)};return{...B,truncated:y}}function u(t,n){const{output:r,structured:o,structured_text:i}=t,$=n.text(r);if(o===void 0&&!i)return{text:$};const S=r.length>l&&typeof o==
"object"&&!i,B=S&&r[1]===`
`&&r===JSON.stringify(o,null,2);if(B&&$===r){const W=_(r,2*l);if(n.text(W)===W)return{text:$,data:W,isTwice:!0}}const N=i??JSON.stringify(o);return N===r?{text:$,data:$,isTwice:S}:{text:$,data:n.text(
N),isTwice:B}}function _(t,n){let r="";for(let o=0;o<t.length&&r.length<n;){const i=t.indexOf(`
`,o+n),$=i===-1?t.length:i;r+=t.slice(o,$).replace(h,"$1"),o=$}return r}function p(t){return t.length>l?structuredClone((0,E.$Q)(t,l)):t}function g(t,n){return(0,E.$Q)(n.text((0,D.bD)(t)),m)}function v(t,n){
const{message:r,expected:o,received:i,...$}=n.value(t),S=Math.max(o?.length??0,i?.length??0)>l?c(o,i):0,B=N=>N&&(0,E.$Q)(N.slice(S),l);return{...$,message:(0,E.$Q)(r,m*5),expected:B(o),received:B(i)}}
function c(t="",n=""){return Math.max(0,(0,R.Oy)(t,n)-M)}function a(t,n){const r=n.text(t).trimEnd();return r.length>f?`\u2026${r.slice(-f)}`:r}}),23992:((k,j,e)=>{e.d(j,{A:()=>T});const T={name:"mcp-\
eval",version:"1.0.0"}})};
