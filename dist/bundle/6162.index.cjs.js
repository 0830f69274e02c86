"use strict";exports.id=6162,exports.ids=[6162],exports.modules={14911:((v,a,e)=>{e.d(a,{BC:()=>d,D8:()=>E,Jt:()=>m,KD:()=>u,sZ:()=>i});var t=e(94343),_=e(8408),c=e(82452),n=e(62791),l=e(13856);const E=t.lqM(t.L5J()),
m=t.lqM(t.zMY()),d={systemPrompt:t.lqM(t.YjP()),temperature:_.Mi.shape.temperature,maxSteps:_.Mi.shape.max_steps};function u(s,r,O){if(!(0,l.OW)(r))throw new n.eb(`${s} must be given as an object.`);const o={
file:s,value:r,origins:new WeakMap,problems:[]},M=(0,c.e)(o,[],O);if(o.problems.length>0)throw new n.eb(o.problems.map(({message:p})=>`${s}: ${p}`).join(`
`));return i(M)}function i(s){return Object.fromEntries(Object.entries(s??{}).filter(([,r])=>r!=null))}}),78770:((v,a,e)=>{e.r(a),e.d(a,{mcpEval:()=>d});var t=e(76760),_=e(94343),c=e(57964),n=e(14911);
const l="**/*.{test,spec}.?(c|m)[jt]s?(x)",E=12e4,m=_.rej({...n.BC,timeout:_.lqM(c.Rz)});function d(u={}){const{timeout:i,...s}=(0,n.KD)("mcpEval()",u,m);return{name:"mcp-eval",config({root:r="",envDir:O="",
test:o}){const M={defaults:s,envDir:O!==!1&&(0,t.resolve)(o?.root??r,O)};return{test:{setupFiles:["mcp-eval-action/vitest"],include:[...o?.include?[]:[l],"evals/**/*.eval.?(c|m)[jt]s"],testTimeout:i??
o?.testTimeout??E,provide:{"mcp-eval":M}}}}}}}),59329:((v,a,e)=>{e.d(a,{Ce:()=>_,K$:()=>E,Rp:()=>t,a$:()=>n,o9:()=>c,t$:()=>l});const t=["regression","breaking","lint","removed","changed","weakened"],
_=["fresh","auto","shared"],c=["changed","live","none"],n={fixtures:"evals",timeout:3e4,isolation:"fresh",model_calls:"changed",on_missing_key:"error",history_dir:".mcp-eval",min_pass_rate:1,lookback_runs:1,
fail_on:["regression","breaking","lint","removed"],lint:{}},l=10;function E({min_pass_rate:m,lookback_runs:d,fail_on:u,lint:i,tool_list_budget:s}){return{min_pass_rate:m,lookback_runs:d,fail_on:u,lint:i,
tool_list_budget:s}}})};
