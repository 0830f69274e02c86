"use strict";exports.id=8642,exports.ids=[8642],exports.modules={29709:((x,v,e)=>{e.d(v,{N:()=>P,O:()=>E});var m=e(72932);function E({config:f,options:r}){const a={...m.a$,...f.settings};return{gate:(0,m.K$)(a),timeout:a.
timeout,mask:f.mask,probe:a.probe,probe_skip:f.probe?.skip??[],overridden:Object.keys(r.overrides??{})}}function P(f,r){return!f?.configured?.probe||r.options.overrides?.probe!==void 0?r:{...r,settings:{
...r.settings,probe:!0}}}}),38642:((x,v,e)=>{e.r(v),e.d(v,{NO_BASELINE:()=>_,decideWithHistory:()=>M,evaluateProject:()=>B,gateOnHistory:()=>T,recallOutcome:()=>R});var m=e(72932),E=e(53698),P=e(96395),
f=e(29709),r=e(58466),a=e(20521);const _={state:"none"},A=30,D=()=>Promise.all([e.e(8815),e.e(5725),e.e(8671),e.e(6458),e.e(4106)]).then(e.bind(e,36458));async function B(s,o,t={}){const{baseline:n=_,
made:d}=t;setImmediate(D),d||(0,r.beginIn)(s,(0,r.attemptName)(t));const c=n.state==="found"?n.record:void 0,O=d??await(0,a.og)((0,f.N)(c,s),{...t,baseline:c}),u=await M(s,o,O,t);return await o.save(u.
record),u}async function M(s,o,t,{baseline:n=_,withTrend:d}={}){const{settings:c,env:O}=s,u=Math.max(c.lookback_runs,n.state==="found"?n.record.settings.lookback_runs:1),i=t.history??await o.before(t,
Math.max(u-1,d?A:0)),l=(0,f.O)(s),b={...t,configured:{...l,...t.configured,gate:l.gate,overridden:l.overridden}};return(await D()).decideOutcome({record:b,baseline:n,history:i,settings:c,isCi:(0,a.Xt)(
O)})}async function R(s,o,t){const n=t.comparison?.base_run_id,d=n===void 0?void 0:await o.find(n),c=d?{state:"found",record:d}:_,O={...s,settings:{...s.settings,...t.settings}},u=await M(O,o,t,{baseline:c,
withTrend:!0});return t.gate?{...u,record:t,comparison:t.comparison,verdict:t.gate}:u}async function T(s,o,t=a.HO){const{config:n,options:d}=s,c=d.overrides?.lookback_runs??n.settings.lookback_runs??m.
t$,O=g=>t===a.HO?(0,a.gl)(g):g.suite_name===t&&!g.shard,u=!!(d.overrides?.fixtures??n.settings.fixtures),i=await o.newest(g=>O(g)&&g.fixtures===s.settings.fixtures)??(u&&t===a.HO?void 0:await o.newest(
O)),{min_pass_rate:l}=s.settings,b={...(0,r.attemptOf)(s,t),fixtures:d.overrides?.fixtures&&s.settings.fixtures};if(i&&(0,P.mt)(b,i.started_at))return{record:i,verdict:(0,E.Mr)("the newest run did not\
 finish, or could not be stored. Run it again",l)};const h=(0,E.Au)({record:i,history:i&&await o.before(i,c-1),settings:{...s.settings,lookback_runs:c},isCi:(0,a.Xt)(s.env)}),I=[...i?.gate?.reasons.filter(
g=>C(g,i))??[],...h.reasons];return{record:i,verdict:{...h,passed:I.length===0,reasons:I,waived:i?.gate?.waived}}}function C({rule:s},{settings:o,passed:t,total_cases:n}){return s==="pass_rate"?t/n>=o.
min_pass_rate:["baseline","probes",...m.Rp].includes(s)}})};
