"use strict";exports.id=2503,exports.ids=[2503,3106],exports.modules={62503:((g,v,o)=>{o.r(v),o.d(v,{compare:()=>u,gate:()=>a,merge:()=>p,reportRun:()=>i});var d=o(38642),E=o(58466),w=o(75869),m=o(64312),M=o(63106),
D=o(78552),l=o(25659),f=o(13633),h=o(26831),O=o(84980);async function u([e="",t=""],s){const _=await(0,h.w)(s),{withTrend:n,show:r}=(0,f.D)(s,_,M.renderComparisonJson);return(0,E.withHistory)(_,O.R8,async c=>{
const P={state:"found",record:await c.load(e)};return r(await(0,d.decideWithHistory)(_,c,await c.load(t),{baseline:P,withTrend:n}))})}async function a(e,t){const s=await(0,h.w)(t),{verdict:_}=await(0,E.
withHistory)(s,O.R8,n=>(0,d.gateOnHistory)(s,n,t.workflowName));return(0,O.cv)(t.format==="json"?JSON.stringify(_,null,2):(0,m.zo)(_)),_.passed}async function i([e],t){const s=await(0,h.w)(t),{show:_}=(0,f.
D)(t,s);return await(0,E.withHistory)(s,O.R8,async n=>{const r=e===void 0?await n.newest():await n.load(e);if(!r)throw new D.eb('No run is stored yet. "mcp-eval run" stores one.');await _(await(0,d.recallOutcome)(
s,n,r))}),!0}async function p(e,t){const s=await(0,l.T)((0,E.attemptName)(),t),{withTrend:_,show:n}=(0,f.D)(t,s);return(0,E.withHistory)(s,O.R8,async r=>{const c=(0,w.O)(await Promise.all(e.map(r.load))),
P=t.baseline===void 0?d.NO_BASELINE:{state:"found",record:await r.load(t.baseline)},j=await(0,d.decideWithHistory)(s,r,c,{baseline:P,withTrend:_});return await r.save(j.record,Date.now()),n(j)})}}),75869:((g,v,o)=>{
o.d(v,{O:()=>l});var d=o(86531),E=o(57192),w=o(75495),m=o(78552),M=o(50110),D=o(99035);function l(u){const a=f(u),[i]=a,p=a.find(n=>n.commit!==i.commit||n.suite_name!==i.suite_name||h(n)!==h(i));if(p)
throw new m.eb(`Shard ${p.shard?.index} ran another commit or other fixtures than shard 1.`);const e=i.cases.flatMap((n,r)=>a.flatMap(c=>c.cases[r]??[])),t=new Set(e.map(({case_name:n})=>n));if(a.flatMap(
({not_run:n})=>n).filter(({case_name:n,reason:r})=>r==="shard"&&!t.has(n)).length>0||t.size!==e.length)throw new m.eb("The shards did not run every case exactly once.");const _=a.map(({servers:n})=>new Map(
n.map(r=>[r.id,r])));return(0,E.y)({...i,shard:void 0,partial:i.suite_name!==D.HO||i.not_run.some(({reason:n})=>n==="filter"),dirty:a.some(({dirty:n})=>n),started_at:Math.min(...a.map(({started_at:n})=>n)),
ended_at:Math.max(...a.map(({ended_at:n})=>n)),cases:e,not_run:i.not_run.filter(({reason:n})=>n!=="shard"),servers:i.servers.map(n=>O(n,_.flatMap(r=>r.get(n.id)??[])))})}function f(u){const a=u[0]?.shard?.
total;if(a===void 0||u.some(({shard:t})=>t?.total!==a))throw new m.eb("Only the shards of one run, made with --shard i/n and the same n, can be merged.");const i=new Map(u.map(t=>[t.shard?.index,t]));
if(i.size<u.length)throw new m.eb("The same shard was given twice.");const p=Array.from({length:a},(t,s)=>s+1),e=p.filter(t=>!i.has(t));if(e.length>0)throw new m.eb(`Missing shard ${(0,M.XT)(e.map(t=>`${t}\
/${a}`),10)}.`);return p.flatMap(t=>i.get(t)??[])}function h({cases:u,not_run:a}){return JSON.stringify([...u,...a].map(({case_name:i})=>i).sort())}function O(u,a){const[i,...p]=a.flatMap(t=>t.contract??
[]),e=i&&p.reduce(w.t,i);return{...u,contract:e,looks:a.find(({looks:t})=>t)?.looks,outlives_input:a.map(({outlives_input:t})=>t).sort()[0],protocol_version:a.find(t=>t.contract)?.protocol_version,error:e?
void 0:a.find(({error:t})=>t)?.error,stdout_noise:(0,d.pe)(a.flatMap(({stdout_noise:t})=>t)),starts:a.reduce((t,{starts:s})=>t+s,0),startup_ms:a.reduce((t,{startup_ms:s})=>t+s,0)}}}),64312:((g,v,o)=>{
o.d(v,{$5:()=>a,Pl:()=>i,zo:()=>p});var d=o(50110),E=o(70475),w=o(53698),m=o(6667);const M=6,D=300;function l({message:e}){const[t=""]=e.trim().split(`
`,1);return(0,d.$Q)(t.trimEnd(),D).replace(/[.:]$/,"")}function f(e){const t=e.slice(0,M).map(l);return e.length>M&&t.push((0,d.U9)(e.length-M,"more reason")),t.join("; ")}function h({passed:e,total_cases:t,
probes:s}){return[t>0&&`${e} of ${(0,d.U9)(t,"case")} passed`,s?.tools&&`probes reached ${s.reached} of ${(0,d.U9)(s.tools,"tool")}`].filter(Boolean).join("; ")||"no case was judged"}function O({record:e,
comparison:t,verdict:s}){const _=[...s.reasons,...s.waived?.reasons??[]].map(({rule:c})=>c),n=Object.entries(E.W5).flatMap(([c,P])=>{const j=t?.behaviour?.filter(T=>T.severity===c).length;return j&&!_.
includes(c)?[(0,d.U9)(j,P)]:[]}),r=e.cases.filter(({status:c})=>c==="skip").length;return[...n,...r>0?[`${r} skipped`]:[]]}function u(e){const{tools:t,tools_covered:s}=e.coverage;return(0,w.A6)(e)?t>0&&
s===0&&!e.shard&&!e.probes?.tools?`it called 0 of ${(0,d.U9)(t,"tool")}`:void 0:"no server was tested"}function a(e){const{verdict:t,record:s}=e,_=u(s),n=_?`, ${t.passed?"but":"and"} ${_}`:"",r=[[f(t.
reasons)||h(s),...O(e)].join("; ")];return t.waived?.reasons.length&&r.push(`Waived by ${(0,d.$Q)(t.waived.by,D)}: ${f(t.waived.reasons)}`),{verdict:`MCP evals ${t.passed?"passed":"failed"}${n}`,why:`${r.
join(". ")}.`}}function i(e){const{verdict:t,why:s}=a(e);return(0,m.F0)(`${t}: ${s}`.replace(/\s+/g," "))}function p({passed:e,reasons:t,pass_rate:s,min_pass_rate:_,runs:n}){const r=e?"The gate passed\
.":`The gate failed: ${t.map(({message:c})=>c).join("; ")}.`;return s===null?r:`${r} The pass rate over ${(0,d.U9)(n,"run")} is ${(0,d.KN)(s)}; the minimum is ${(0,d.KN)(_)}.`}}),63106:((g,v,o)=>{o.r(
v),o.d(v,{renderComparisonJson:()=>D,renderJson:()=>m});var d=o(59553);const E=/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=[#\u00ad-\uffff])/g;function w(l){return`${JSON.stringify(l,null,2).replace(
E,d.Vg)}
`}function m({record:l}){return w(l)}function M({run_id:l,commit:f}){return{run_id:l,commit:f}}function D({verdict:l,comparison:f,baseline:h,record:O}){return w({...l,base:h.state==="found"?M(h.record):
null,head:M(O),...f??{cases:[],contract:[],edits:[],new_lint:[]}})}})};
