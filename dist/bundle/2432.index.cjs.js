"use strict";exports.id=2432,exports.ids=[2432,3106,3102],exports.modules={62503:((g,P,s)=>{s.r(P),s.d(P,{compare:()=>i,gate:()=>n,merge:()=>d,reportRun:()=>e});var u=s(38642),M=s(58466),p=s(75869),h=s(64312),D=s(
63106),v=s(78552),r=s(25659),f=s(13633),l=s(26831),c=s(84980);async function i([o="",t=""],a){const O=await(0,l.w)(a),{withTrend:_,show:m}=(0,f.D)(a,O,D.renderComparisonJson);return(0,M.withHistory)(O,
c.R8,async E=>{const I={state:"found",record:await E.load(o)};return m(await(0,u.decideWithHistory)(O,E,await E.load(t),{baseline:I,withTrend:_}))})}async function n(o,t){const a=await(0,l.w)(t),{verdict:O}=await(0,M.
withHistory)(a,c.R8,_=>(0,u.gateOnHistory)(a,_,t.workflowName));return(0,c.cv)(t.format==="json"?JSON.stringify(O,null,2):(0,h.zo)(O)),O.passed}async function e([o],t){const a=await(0,l.w)(t),{show:O}=(0,f.
D)(t,a);return await(0,M.withHistory)(a,c.R8,async _=>{const m=o===void 0?await _.newest():await _.load(o);if(!m)throw new v.eb('No run is stored yet. "mcp-eval run" stores one.');await O(await(0,u.recallOutcome)(
a,_,m))}),!0}async function d(o,t){const a=await(0,r.T)((0,M.attemptName)(),t),{withTrend:O,show:_}=(0,f.D)(t,a);return(0,M.withHistory)(a,c.R8,async m=>{const E=(0,p.O)(await Promise.all(o.map(m.load))),
I=t.baseline===void 0?u.NO_BASELINE:{state:"found",record:await m.load(t.baseline)},j=await(0,u.decideWithHistory)(a,m,E,{baseline:I,withTrend:O});return await m.save(j.record,Date.now()),_(j)})}}),96639:((g,P,s)=>{
s.d(P,{$z:()=>h,Po:()=>f,V2:()=>D,zO:()=>r});var u=s(67637),M=s(54090),p=s(28139);const h=i=>(0,p.s)(i).slice(0,2),D=i=>i==="enum"||i==="const",v=i=>i.slice(-2).join(`
`);function r(i,n,e=[]){if(typeof i=="string")return n(i,e);if(Array.isArray(i))return i.map(o=>r(o,n,e));if(typeof i!="object"||i===null)return i;const d=Object.entries(i).map(([o,t])=>[o,r(t,n,[...e,
o])]);return Object.fromEntries(d)}function f(i,n){const[e,d]=[c(i),c(n)];return[l(i,e,d,n.hidden_values),l(n,d,e,i.hidden_values)]}function l(i,n,e,d){const o=new Map;for(const[t,a]of e){const O=D(t.
split(`
`).at(-1))?d:void 0,_=[...a].filter(E=>E.includes(u.RG)),m=_.length>0?[...n.get(t)??[]].filter(E=>!a.has(E)):[];for(const E of _.filter(I=>!n.get(t)?.has(I))){const I=O?m.filter(j=>O.includes(h(j))&&(0,u.
er)(j,E,u.vE)===E):m.filter(j=>(0,u.er)(j,E)===E).slice(0,1);for(const j of I)o.set(`${t}
${j}`,E)}}return o.size===0?i:r(i,(t,a)=>o.get(`${v(a)}
${t}`)??t)}function c(i){const n=new Map,e=[[i,[]]];for(const[d,o]of e)if(typeof d=="string"&&(0,M.ph)(n,v(o),()=>new Set).add(d),!(typeof d!="object"||d===null))for(const[t,a]of Object.entries(d))e.push(
[a,Array.isArray(d)?o:[...o.slice(-1),t]]);return n}}),75869:((g,P,s)=>{s.d(P,{O:()=>r});var u=s(86531),M=s(57192),p=s(75495),h=s(78552),D=s(50110),v=s(20521);function r(i){const n=f(i),[e]=n,d=n.find(
_=>_.commit!==e.commit||_.suite_name!==e.suite_name||l(_)!==l(e));if(d)throw new h.eb(`Shard ${d.shard?.index} ran another commit or other fixtures than shard 1.`);const o=e.cases.flatMap((_,m)=>n.flatMap(
E=>E.cases[m]??[])),t=new Set(o.map(({case_name:_})=>_));if(n.flatMap(({not_run:_})=>_).filter(({case_name:_,reason:m})=>m==="shard"&&!t.has(_)).length>0||t.size!==o.length)throw new h.eb("The shards \
did not run every case exactly once.");const O=n.map(({servers:_})=>new Map(_.map(m=>[m.id,m])));return(0,M.assembleRecord)({...e,shard:void 0,partial:e.suite_name!==v.HO||e.not_run.some(({reason:_})=>_===
"filter"),dirty:n.some(({dirty:_})=>_),started_at:Math.min(...n.map(({started_at:_})=>_)),ended_at:Math.max(...n.map(({ended_at:_})=>_)),cases:o,not_run:e.not_run.filter(({reason:_})=>_!=="shard"),servers:e.
servers.map(_=>c(_,O.flatMap(m=>m.get(_.id)??[])))})}function f(i){const n=i[0]?.shard?.total;if(n===void 0||i.some(({shard:t})=>t?.total!==n))throw new h.eb("Only the shards of one run, made with --s\
hard i/n and the same n, can be merged.");const e=new Map(i.map(t=>[t.shard?.index,t]));if(e.size<i.length)throw new h.eb("The same shard was given twice.");const d=Array.from({length:n},(t,a)=>a+1),o=d.
filter(t=>!e.has(t));if(o.length>0)throw new h.eb(`Missing shard ${(0,D.XT)(o.map(t=>`${t}/${n}`),10)}.`);return d.flatMap(t=>e.get(t)??[])}function l({cases:i,not_run:n}){return JSON.stringify([...i,
...n].map(({case_name:e})=>e).sort())}function c(i,n){const[e,...d]=n.flatMap(t=>t.contract??[]),o=e&&d.reduce(p.t,e);return{...i,contract:o,looks:n.find(({looks:t})=>t)?.looks,outlives_input:n.map(({
outlives_input:t})=>t).sort()[0],protocol_version:n.find(t=>t.contract)?.protocol_version,error:o?void 0:n.find(({error:t})=>t)?.error,stdout_noise:(0,u.pe)(n.flatMap(({stdout_noise:t})=>t)),starts:n.
reduce((t,{starts:a})=>t+a,0),startup_ms:n.reduce((t,{startup_ms:a})=>t+a,0)}}}),64312:((g,P,s)=>{s.d(P,{$5:()=>n,Pl:()=>e,zo:()=>d});var u=s(50110),M=s(70475),p=s(53698),h=s(6667);const D=6,v=300;function r({
message:o}){const[t=""]=o.trim().split(`
`,1);return(0,u.$Q)(t.trimEnd(),v).replace(/[.:]$/,"")}function f(o){const t=o.slice(0,D).map(r);return o.length>D&&t.push((0,u.U9)(o.length-D,"more reason")),t.join("; ")}function l({passed:o,total_cases:t,
probes:a}){return[t>0&&`${o} of ${(0,u.U9)(t,"case")} passed`,a?.tools&&`probes reached ${a.reached} of ${(0,u.U9)(a.tools,"tool")}`].filter(Boolean).join("; ")||"no case was judged"}function c({record:o,
comparison:t,verdict:a}){const O=[...a.reasons,...a.waived?.reasons??[]].map(({rule:E})=>E),_=Object.entries(M.W5).flatMap(([E,I])=>{const j=t?.behaviour?.filter(w=>w.severity===E).length;return j&&!O.
includes(E)?[(0,u.U9)(j,I)]:[]}),m=o.cases.filter(({status:E})=>E==="skip").length;return[..._,...m>0?[`${m} skipped`]:[]]}function i(o){const{tools:t,tools_covered:a}=o.coverage;return(0,p.A6)(o)?t>0&&
a===0&&!o.shard&&!o.probes?.tools?`it called 0 of ${(0,u.U9)(t,"tool")}`:void 0:"no server was tested"}function n(o){const{verdict:t,record:a}=o,O=i(a),_=O?`, ${t.passed?"but":"and"} ${O}`:"",m=[[f(t.
reasons)||l(a),...c(o)].join("; ")];return t.waived?.reasons.length&&m.push(`Waived by ${(0,u.$Q)(t.waived.by,v)}: ${f(t.waived.reasons)}`),{verdict:`MCP evals ${t.passed?"passed":"failed"}${_}`,why:`${m.
join(". ")}.`}}function e(o){const{verdict:t,why:a}=n(o);return(0,h.F0)(`${t}: ${a}`.replace(/\s+/g," "))}function d({passed:o,reasons:t,pass_rate:a,min_pass_rate:O,runs:_}){const m=o?"The gate passed\
.":`The gate failed: ${t.map(({message:E})=>E).join("; ")}.`;return a===null?m:`${m} The pass rate over ${(0,u.U9)(_,"run")} is ${(0,u.KN)(a)}; the minimum is ${(0,u.KN)(O)}.`}}),63106:((g,P,s)=>{s.r(
P),s.d(P,{renderComparisonJson:()=>v,renderJson:()=>h});var u=s(59553);const M=/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=[#\u00ad-\uffff])/g;function p(r){return`${JSON.stringify(r,null,2).replace(
M,u.Vg)}
`}function h({record:r}){return p(r)}function D({run_id:r,commit:f}){return{run_id:r,commit:f}}function v({verdict:r,comparison:f,baseline:l,record:c}){return p({...r,base:l.state==="found"?D(l.record):
null,head:D(c),...f??{cases:[],contract:[],edits:[],new_lint:[]}})}}),57192:((g,P,s)=>{s.r(P),s.d(P,{assembleRecord:()=>v});var u=s(77598),M=s(69934),p=s(88671),h=s(72932),D=s(15382);function v(r){const{
cases:f,servers:l=[]}=r,c=f.filter(({status:n})=>n==="pass").length,i=f.filter(D.DI).length;return{format_version:D.Hp,run_id:(0,u.randomUUID)(),suite_name:r.suite_name,fixtures:r.fixtures,partial:r.partial??
!1,shard:r.shard,isolation:r.isolation,commit:r.commit??null,dirty:r.dirty??!1,started_at:r.started_at,ended_at:r.ended_at??Date.now(),total_cases:c+i,passed:c,failed:i,cases:f,not_run:r.not_run??[],servers:l,
probes:r.probes,lint:(0,p.BC)({servers:l,probes:r.probes},r.settings.lint),coverage:(0,M._5)(l,f),settings:(0,h.K$)(r.settings)}}}),75495:((g,P,s)=>{s.d(P,{t:()=>v,x:()=>D});var u=s(96639),M=s(70289);
const p=new Set(["description","title","instructions","default","error"]),h=new Set(["name","required","type"]);function D(r,f,l){const c=new Set,i=(n,e)=>{const d=e.at(-1)??"";if((h.has(d)||e[0]==="r\
efusals"&&d!=="fault")&&/^[a-z_-]+$/i.test(n))return n;const t=f.text(n);return(0,u.V2)(d)&&t!==n&&c.add((0,u.$z)(n)),p.has(d)||e[1]==="_meta"&&!n.includes("://")?(0,M.gC)(t,l):(0,M.hM)((0,u.V2)(d)?(0,M.
cM)(t,l.patterns):t,l.literals)};return{...(0,u.zO)(r,i),keeps_meta:!0,hidden_values:[...c]}}function v(r,f){const l=(c,i,n)=>{const e=new Set(c.map(n));return[...c,...i.filter(d=>!e.has(n(d)))]};return{
...r,tools:l(r.tools,f.tools,({name:c})=>c),prompts:l(r.prompts,f.prompts,({name:c})=>c),resources:l(r.resources,f.resources,({uri:c})=>c),resource_templates:l(r.resource_templates,f.resource_templates,
({uriTemplate:c})=>c),views:r.views||f.views?l(r.views??[],f.views??[],({uri:c})=>c):void 0,refusals:r.refusals&&l(r.refusals,f.refusals??[],c=>JSON.stringify(c)),hidden_values:r.hidden_values&&l(r.hidden_values,
f.hidden_values??[],c=>c)}}}),73102:((g,P,s)=>{s.d(P,{w$:()=>v});var u=s(88532),M=s(56985),p=s(43759),h=s(94343);const D=u.xI("ZodMiniISODateTime",(e,d)=>{M.Ko.init(e,d),h.zUr.init(e,d)});function v(e){
return p.G1(D,e)}const r=null;function f(e){return core._isoDate(r,e)}const l=null;function c(e){return core._isoTime(l,e)}const i=null;function n(e){return core._isoDuration(i,e)}})};
