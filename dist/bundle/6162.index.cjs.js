"use strict";exports.id=6162,exports.ids=[6162],exports.modules={14911:((v,r,e)=>{e.d(r,{BC:()=>i,D8:()=>a,Jt:()=>c,KD:()=>E,sZ:()=>d});var s=e(94343),n=e(8408),l=e(82452),_=e(62791),t=e(13856);const a=s.lqM(s.L5J()),
c=s.lqM(s.zMY()),i={systemPrompt:s.lqM(s.YjP()),temperature:n.Mi.shape.temperature,maxSteps:n.Mi.shape.max_steps};function E(o,u,p){if(!(0,t.OW)(u))throw new _.eb(`${o} must be given as an object.`);const m={
file:o,value:u,origins:new WeakMap,problems:[]},M=(0,l.e)(m,[],p);if(m.problems.length>0)throw new _.eb(m.problems.map(({message:O})=>`${o}: ${O}`).join(`
`));return d(M)}function d(o){return Object.fromEntries(Object.entries(o??{}).filter(([,u])=>u!=null))}}),78770:((v,r,e)=>{e.r(r),e.d(r,{mcpEval:()=>i});var s=e(76760),n=e(94343),l=e(57964),_=e(14911);
const t="**/*.{test,spec}.?(c|m)[jt]s?(x)",a=12e4,c=n.rej({..._.BC,timeout:n.lqM(l.Rz)});function i(E={}){const{timeout:d,...o}=(0,_.KD)("mcpEval()",E,c);return{name:"mcp-eval",config({root:u="",envDir:p="",
test:m}){const M={defaults:o,envDir:p!==!1&&(0,s.resolve)(m?.root??u,p)};return{test:{setupFiles:["mcp-eval-action/vitest"],include:[...m?.include?[]:[t],"evals/**/*.eval.?(c|m)[jt]s"],testTimeout:d??
m?.testTimeout??a,provide:{"mcp-eval":M}}}}}}}),62791:((v,r,e)=>{e.d(r,{$8:()=>n,Wz:()=>l,bD:()=>_,eb:()=>s});class s extends Error{name="UsageError"}class n extends s{problems;constructor(a){super(a.
map(({file:c,line:i,message:E})=>`${c}${i?`:${i}`:""}: ${E}`).join(`
`)),this.problems=a}}class l extends Error{name="ModelUnavailableError"}function _(t){return t?.message??String(t)}}),59329:((v,r,e)=>{e.d(r,{Ce:()=>n,K$:()=>a,Rp:()=>s,a$:()=>_,o9:()=>l,t$:()=>t});const s=[
"regression","breaking","lint","removed","changed","weakened"],n=["fresh","auto","shared"],l=["changed","live","none"],_={fixtures:"evals",timeout:3e4,isolation:"fresh",model_calls:"changed",on_missing_key:"\
error",history_dir:".mcp-eval",min_pass_rate:1,lookback_runs:1,fail_on:["regression","breaking","lint","removed"],lint:{}},t=10;function a({min_pass_rate:c,lookback_runs:i,fail_on:E,lint:d,tool_list_budget:o}){
return{min_pass_rate:c,lookback_runs:i,fail_on:E,lint:d,tool_list_budget:o}}})};
