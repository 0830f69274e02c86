"use strict";exports.id=185,exports.ids=[185,6675],exports.modules={37338:((j,O,t)=>{t.d(O,{B:()=>v,D:()=>l});var E=t(73024),h=t(76760),f=t(58587),u=t(91928),P=t(36714),i=t(62791),n=t(24121),s=t(78953);function l(r,a,e){
const o=m("--format",r.format??"console"),_=(r.report??[]).map(w),c=async(p,M,I)=>p==="json"&&e?e(M):(0,n.B)(p,M,{color:I,reproduce:(0,P.n)(a,M.baseline)}),d=[o,..._.map(({format:p})=>p)],D=async p=>{
for(const{format:M,path:I}of _)v(I,await c(M,p,!1))};return{format:o,withTrend:d.includes("html")||d.includes("markdown"),writeFiles:D,async show(p){return process.stdout.write(await c(o,p,(0,s.cE)(process.
stdout))),await D(p),p.verdict.passed}}}function v(r,a){const e=(0,u.projectPath)(process.cwd(),r);try{(0,E.mkdirSync)((0,h.dirname)(e),{recursive:!0}),(0,E.writeFileSync)(e,a)}catch(o){throw new i.eb(
`Cannot write ${r}: ${(0,i.bD)(o)}`)}}function m(r,a){return(0,f.ZY)(r,a,()=>(0,f.HU)(a,n.E))}function w(r){const[,a,e]=/^([^=]+)=(.+)$/s.exec(r)??[];if(!a||!e)throw new i.eb(`--report must be FORMAT=\
FILE, such as html=report.html, not "${r}".`);return{format:m("The format of --report",a),path:e}}}),9906:((j,O,t)=>{t.d(O,{w:()=>f});var E=t(58587),h=t(91928);function f(u){const P=(0,E.P$)({fixtures:u.
fixtures??u.fixturesDir,history_dir:u.historyDir,db:u.db??u.dbPath,timeout:u.timeout,concurrency:u.concurrency,isolation:u.isolation,model_calls:u.modelCalls,min_pass_rate:u.minPassRate,lookback_runs:u.
lookbackRuns,fail_on:u.failOn,setup:u.setup});return(0,h.openProject)({cwd:process.cwd(),env:process.env,config:u.config,overrides:P})}}),44296:((j,O,t)=>{t.r(O),t.d(O,{compare:()=>v,gate:()=>m,merge:()=>r,
report:()=>w});var E=t(62170),h=t(19634),f=t(7925),u=t(62791),P=t(50950),i=t(26675),n=t(37338),s=t(9906),l=t(83203);async function v([a="",e=""],o){const _=await(0,s.w)(o),{withTrend:c,show:d}=(0,n.D)(
o,_,i.renderComparisonJson);return(0,h.withHistory)(_,l.R8,async D=>{const p={state:"found",record:await D.load(a)};return d(await(0,E.judgeWithHistory)(_,D,await D.load(e),{baseline:p,withTrend:c}))})}
async function m(a,e){const o=await(0,s.w)(e),{verdict:_}=await(0,h.withHistory)(o,l.R8,c=>(0,E.gateOnHistory)(o,c,e.workflowName));return(0,l.cv)(e.format==="json"?JSON.stringify(_,null,2):(0,P.z)(_)),
_.passed}async function w([a],e){const o=await(0,s.w)(e),{show:_}=(0,n.D)(e,o);return await(0,h.withHistory)(o,l.R8,async c=>{const d=a===void 0?await c.newest():await c.load(a);if(!d)throw new u.eb('\
No run is stored yet. "mcp-eval run" stores one.');await _(await(0,E.recallOutcome)(o,c,d))}),!0}async function r(a,e){const o=await(0,s.w)(e),{withTrend:_,show:c}=(0,n.D)(e,o);return(0,h.withHistory)(
o,l.R8,async d=>{const D=(0,f.O)(await Promise.all(a.map(d.load))),p=e.baseline===void 0?E.NO_BASELINE:{state:"found",record:await d.load(e.baseline)},M=await(0,E.judgeWithHistory)(o,d,D,{baseline:p,withTrend:_});
return await d.save(M.record),c(M)})}}),83203:((j,O,t)=>{t.d(O,{R8:()=>P,Rh:()=>i,cv:()=>u});var E=t(78953),h=t(15270),f=t(6774);function u(n){process.stdout.write(`${(0,f.F0)(n)}
`)}function P(n){i({type:"notice",message:n})}function i(n){const s=(0,h.o)(n,(0,E.cE)(process.stderr));s!==void 0&&process.stderr.write(`${s}
`)}}),62170:((j,O,t)=>{t.r(O),t.d(O,{NO_BASELINE:()=>u,evaluateProject:()=>n,gateOnHistory:()=>v,judgeWithHistory:()=>s,recallOutcome:()=>l});var E=t(76623),h=t(59329),f=t(36880);const u={state:"none"},
P=30,i=()=>Promise.all([t.e(6563),t.e(6095)]).then(t.bind(t,66095));async function n(m,w,r={}){const{baseline:a=u}=r;setImmediate(i);const e=await(0,f.o)(m,{...r,baseline:a.state==="found"?a.record:void 0}),
o=await s(m,w,e,r);return await w.save(o.record),o}async function s({settings:m},w,r,{baseline:a=u,withTrend:e}={}){const o=r.history??await w.before(r,Math.max(m.lookback_runs-1,e?P:0));return(await i()).
judgeRun({record:r,baseline:a,history:o,settings:m})}async function l(m,w,r){const a=r.comparison?.base_run_id,e=a===void 0?void 0:await w.find(a),o=e?{state:"found",record:e}:u,_={...m,settings:{...m.
settings,...r.settings}},c=await s(_,w,r,{baseline:o,withTrend:!0});return r.gate?{...c,record:r,comparison:r.comparison,verdict:r.gate}:c}async function v(m,w,r=f.H){const{config:a,options:e}=m,o=e.overrides?.
lookback_runs??a.settings.lookback_runs??h.t$,_=p=>p.suite_name===r&&!p.shard&&!(r===f.H&&p.partial),c=!!(e.overrides?.fixtures??a.settings.fixtures),d=await w.newest(p=>_(p)&&p.fixtures===m.settings.
fixtures)??(c&&r===f.H?void 0:await w.newest(_)),D=(0,E.A)({record:d,history:d&&await w.before(d,o-1),comparison:d?.comparison,waivedBy:d?.gate?.waived?.by,settings:{...m.settings,lookback_runs:o,fail_on:d?.
settings.fail_on??[]}});return{record:d,verdict:D}}}),50950:((j,O,t)=>{t.d(O,{z:()=>h});var E=t(2837);function h({passed:f,reasons:u,pass_rate:P,min_pass_rate:i,runs:n}){const s=f?"The gate passed.":`\
The gate failed: ${u.map(({message:l})=>l).join("; ")}.`;return P===null?s:`${s} The pass rate over ${(0,E.U9)(n,"run")} is ${(0,E.KN)(P)}; the minimum is ${(0,E.KN)(i)}.`}}),26675:((j,O,t)=>{t.r(O),t.
d(O,{renderComparisonJson:()=>i,renderJson:()=>u});var E=t(13856);const h=/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=[#\u00ad-\uffff])/g;function f(n){return`${JSON.stringify(n,null,2).replace(h,E.
Vg)}
`}function u({record:n}){return f(n)}function P({run_id:n,commit:s}){return{run_id:n,commit:s}}function i({verdict:n,comparison:s,baseline:l,record:v}){return f({...n,base:l.state==="found"?P(l.record):
null,head:P(v),...s??{cases:[],contract:[],edits:[],new_lint:[]}})}}),70370:((j,O,t)=>{t.d(O,{A:()=>f});class E{value;next;constructor(n){this.value=n}}class h{#t;#e;#n;constructor(){this.clear()}enqueue(n){
const s=new E(n);this.#t?(this.#e.next=s,this.#e=s):(this.#t=s,this.#e=s),this.#n++}dequeue(){const n=this.#t;if(n)return this.#t=this.#t.next,this.#n--,this.#t||(this.#e=void 0),n.value}peek(){if(this.#t)
return this.#t.value}clear(){this.#t=void 0,this.#e=void 0,this.#n=0}get size(){return this.#n}*[Symbol.iterator](){let n=this.#t;for(;n;)yield n.value,n=n.next}*drain(){for(;this.#t;)yield this.dequeue()}}
function f(i){let n=!1;if(typeof i=="object"&&({concurrency:i,rejectOnClear:n=!1}=i),P(i),typeof n!="boolean")throw new TypeError("Expected `rejectOnClear` to be a boolean");const s=new h;let l=0;const v=()=>{
l<i&&s.size>0&&(l++,s.dequeue().run())},m=()=>{l--,v()},w=async(e,o,_)=>{const c=(async()=>e(..._))();o(c);try{await c}catch{}m()},r=(e,o,_,c)=>{const d={reject:_};new Promise(D=>{d.run=D,s.enqueue(d)}).
then(w.bind(void 0,e,o,c)),l<i&&v()},a=(e,...o)=>new Promise((_,c)=>{r(e,_,c,o)});return Object.defineProperties(a,{activeCount:{get:()=>l},pendingCount:{get:()=>s.size},clearQueue:{value(){if(!n){s.clear();
return}const e=AbortSignal.abort().reason;for(;s.size>0;)s.dequeue().reject(e)}},concurrency:{get:()=>i,set(e){P(e),i=e,queueMicrotask(()=>{for(;l<i&&s.size>0;)v()})}},map:{async value(e,o){const _=[];
try{Array.from(e,(c,d)=>{const D=a(o,c,d);return _.push(D),D})}catch(c){for(const d of _)d.catch(()=>{});throw c}return Promise.all(_)}}}),a}function u(i,n){const s=f(n),l=(...v)=>s(()=>i(...v));return Object.
defineProperty(l,"clearQueue",{value:s.clearQueue}),l}function P(i){if(!((Number.isInteger(i)||i===Number.POSITIVE_INFINITY)&&i>0))throw new TypeError("Expected `concurrency` to be a number from 1 and\
 up")}})};
