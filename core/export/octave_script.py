"""A self-contained Octave script that reproduces a fit, with the functions of the course's exercise."""

from string import Template

from core.export.script import script_fields, weight_lines
from core.model import Model
from core.optimize.problem import Status
from core.points import Points


def octave_script(points: Points, model: Model, threshold: float = 0.5) -> str:
    """`points` are those that the model was trained on. The script leaves `probabilities` and `predicted` defined."""
    return _SCRIPT.substitute(
        script_fields(points, model, threshold, quote=_quote, comment="%", first=1),
        cross_terms=str(model.features.cross_terms).lower(),
        converged=str(model.status is Status.CONVERGED).lower(),
        weights="\n".join("  " + " ...\n  ".join(lines) + ";" for lines in weight_lines(model)),
    )


def _quote(text: str) -> str:
    """A string literal. Quotes, backslashes and whatever does not print become the octal escapes of their bytes."""
    pieces = (
        c if c.isprintable() and c not in '"\\' else "".join(f"\\{byte:03o}" for byte in c.encode(errors="replace"))
        for c in text
    )
    return '"' + "".join(pieces) + '"'


_SCRIPT = Template(r"""% Logistic regression, exported from Logit Playground. It runs in GNU Octave, with no packages.
%
$about

axisNames = {$axes};
classes = {$classes};
model.classCount = numel(classes);
model.present = [$present];  % the classes that have points, as positions in classes

model.degree = $degree;
model.crossTerms = $cross_terms;
model.lambda = $lam;
model.threshold = $threshold;  % of two classes, the second is predicted from this probability up

% The model sees each input as u = (x - centre) / halfRange.
model.centre = [$centre];
model.halfRange = [$half_range];

% How the fit ended, and its weights. After changing the settings or the points, set recorded to [].
converged = $converged;
message = $message;
recorded = [
$weights
];

function g = sigmoid(z)
  g = 1 ./ (1 + exp(-z));
end

function out = logSigmoid(z)
  % log(sigmoid(z)), which stays exact where sigmoid(z) rounds to 0 or 1.
  out = min(z, 0) - log1p(exp(-abs(z)));
end

function out = mapFeature(points, model)
  % A row for each point: 1, u1, u2, u1^2, u1*u2, u2^2, ...
  u = (points - model.centre) ./ model.halfRange;
  out = ones(rows(u), 1);
  for i = 1:model.degree
    for j = 0:i
      if model.crossTerms || j == 0 || j == i
        out(:, end + 1) = u(:, 1) .^ (i - j) .* u(:, 2) .^ j;
      end
    end
  end
end

function [J, grad] = costFunctionReg(theta, X, y, lambda)
  m = length(y);
  z = X * theta;
  penalised = [0; theta(2:end)];  % the intercept is not penalised
  J = (-y' * logSigmoid(z) - (1 - y)' * logSigmoid(-z)) / m + lambda / (2 * m) * sum(penalised .^ 2);
  grad = (X' * (sigmoid(z) - y) + lambda * penalised) / m;
end

function theta = newton(X, y, lambda)
  [m, n] = size(X);
  theta = zeros(n, 1);
  for iteration = 1:500
    [J, grad] = costFunctionReg(theta, X, y, lambda);
    % The Hessian is A' * A. Inverting A, with its columns made one size, loses far fewer digits.
    z = X * theta;
    A = [sqrt(sigmoid(z) .* sigmoid(-z)) .* X; sqrt(lambda) * eye(n)(2:end, :)] / sqrt(m);
    sizes = sqrt(sumsq(A)) + 1e-300;
    [~, R] = qr(A ./ sizes, 0);
    root = pinv(R) ./ sizes';
    step = root * (root' * grad);
    if grad' * step < 1e-13  % J has all but stopped falling
      theta = theta - step;
      return
    end
    while !(costFunctionReg(theta - step, X, y, lambda) < J)
      step = step / 2;
      if !all(isfinite(step)) || all(theta - step == theta)
        return
      end
    end
    theta = theta - step;
  end
end

function allTheta = oneVsAll(points, labels, model)
  % One row of weights for two classes. For more, a row for each class against the rest.
  targets = model.present;
  if numel(targets) == 2
    targets = targets(2);
  end
  X = mapFeature(points, model);
  for k = 1:numel(targets)
    allTheta(k, :) = newton(X, double(labels == targets(k)), model.lambda)';
  end
end

function P = predictProba(allTheta, points, model)
  % A row for each point and a column for each class. One-vs-all probabilities are scaled to sum to 1.
  z = mapFeature(points, model) * allTheta';
  if columns(z) == 1
    z = [-z, z];
  end
  shares = exp(logSigmoid(z) - max(logSigmoid(z), [], 2));
  P = zeros(rows(z), model.classCount);
  P(:, model.present) = shares ./ sum(shares, 2);
end

function p = predict(allTheta, points, model)
  % Positions in classes.
  z = mapFeature(points, model) * allTheta';
  if columns(z) == 1
    best = 1 + (z >= log(model.threshold / (1 - model.threshold)));
  else
    [~, best] = max(z, [], 2);
  end
  p = model.present(best)(:);
end

% A row for each point: its two inputs, then its position in classes.
data = [
$data
];
points = data(:, 1:2);
labels = data(:, 3);

if isempty(recorded)
  allTheta = oneVsAll(points, labels, model);
  origin = "Fitted with Newton's method.";
elseif !converged
  allTheta = recorded;
  origin = ["Using the recorded weights. ", message];
else
  allTheta = oneVsAll(points, labels, model);
  ticks = linspace(min(points)', max(points)', 10);
  [across, up] = meshgrid(ticks(1, :), ticks(2, :));
  places = [points; across(:), up(:)];
  gap = norm(predictProba(allTheta, places, model)(:) - predictProba(recorded, places, model)(:), Inf);
  if gap <= $agreement
    origin = sprintf("Fitted again: the probabilities are within %.1e of the recorded fit's.", gap);
  else
    allTheta = recorded;
    origin = sprintf("Using the recorded weights: fitting again moved a probability by %.1e.", gap);
  end
end
probabilities = predictProba(allTheta, points, model);
predicted = predict(allTheta, points, model);

printf("%s\t%s\tclass\tpredicted%s\n", axisNames{:}, sprintf("\tP(%s)", classes{:}));
for i = 1:rows(points)
  printf("%.15g\t%.15g\t%s\t%s", points(i, :), classes{labels(i)}, classes{predicted(i)});
  printf("%s\n", sprintf("\t%.8f", probabilities(i, :)));
end
printf("\nWeights of the features of u:\n");
disp(allTheta);
printf("%d of %d points are predicted right.\n%s\n", sum(predicted == labels), numel(labels), origin);
""")
